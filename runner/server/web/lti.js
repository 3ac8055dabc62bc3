// What the pages that a platform shows in its frames do.

// A platform answers each login once, so a second click would only open an error.
const open = document.getElementById("open");
open?.addEventListener("submit", () => {
  open.querySelector("button")?.setAttribute("disabled", "");
  document.getElementById("opened")?.removeAttribute("hidden");
});

const finish = document.querySelector("button#finish");
finish?.addEventListener("click", () => {
  (window.opener ?? window.parent).postMessage({ subject: finish.getAttribute("value") }, "*");
});
