// Waits for the neural verdict on the link's pair, then checks a document, and tells the server.
const until = async (selector) => {
  while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve, 100));
};
await until("[data-method=neural][data-live]");
location.hash = await (await fetch("document.txt")).text();
await until("[data-check=done] option[value=neural]:checked");
await fetch("done.txt");
