// Opens a network in the site's own worker, and gives a function that times its reading of one of `inputs`.
window.openNetwork = async ({ files, inputs }) => {
  const blob = async (path) => (await fetch(path)).blob();
  const code = (await blob("worker")).stream().pipeThrough(new DecompressionStream("gzip"));
  const source = new Blob([await new Response(code).blob()], { type: "text/javascript" });
  const worker = new Worker(URL.createObjectURL(source), { type: "module" });
  const exchange = (message) =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => (data.error ? reject(new Error(data.error)) : resolve());
      worker.postMessage(message);
    });
  const fetched = await Promise.all(files.map(async (path) => [path.split("/")[1], await blob(path)]));
  await exchange({ runtime: await blob("runtime"), files: Object.fromEntries(fetched) });
  return async (index) => {
    const { embeddings, near, distances } = inputs[index];
    const typed = {
      embeddings: Float32Array.from(JSON.parse(embeddings)),
      near: Int32Array.from(JSON.parse(near)),
      distances: Int32Array.from(JSON.parse(distances)),
    };
    const start = performance.now();
    await exchange(typed);
    return (performance.now() - start) / 1000;
  };
};
