// The only script of the sandbox's frame. tools/site/page.py puts its hash in the page's policy.
onmessage = ({ source, data: script, ports: [page] }) => {
  if (source !== parent) return;
  onmessage = null;
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  page.onmessage = ({ data }) => worker.postMessage(data);
  worker.onmessage = ({ data }) => page.postMessage(data);
  worker.onerror = ({ message }) => page.postMessage({ kind: "crashed", value: message });
};
