// Turns each <div class="hitdice" data-…> into a calculator as it scrolls into view.
// ES5, because MediaWiki takes nothing newer in a site script.

(function () {
  "use strict";

  if (window.hitdice && window.hitdice.scan) return;

  var script = document.currentScript;
  var base = window.hitdiceBase || (script && script.src.replace(/[^/?#]*([?#].*)?$/, ""));
  var MOST_HEIGHT = 4000;
  var seen = [];
  var frames = [];
  // By address: a file's text or bytes once a frame has it, and until then the frames that wait for it.
  var files = Object.create(null);

  function queryOf(element) {
    var parts = [];
    Array.prototype.forEach.call(element.attributes, function (attribute) {
      var key = /^data-(.+)/.exec(attribute.name);
      var text = attribute.value.trim();
      if (!key || !text) return;
      // data-hero-level means data-hero.level.
      var path = key[1].indexOf(".") < 0 ? key[1].replace(/-/g, ".") : key[1];
      if (path === "query") parts.push(text.replace(/^\?/, "").replace(/#/g, "%23"));
      else parts.push(encodeURIComponent(path) + "=" + encodeURIComponent(text));
    });
    return parts.join("&");
  }

  function show(element) {
    var frame = document.createElement("iframe");
    frame.setAttribute("sandbox", "allow-scripts allow-popups allow-popups-to-escape-sandbox");
    frame.name = "hitdice-loader";
    frame.title = element.title || "Damage calculator";
    frame.style.cssText = "display:block;width:100%;height:420px;border:0";
    frame.src = base + "embed.html?" + queryOf(element);
    frames.push(frame);
    // What the element held, such as a link, stays until the frame shows an answer.
    element.appendChild(frame);
  }

  function resize(frame, height) {
    frame.style.height = Math.min(Number(height), MOST_HEIGHT) + "px";
  }

  function removeFallback(frame) {
    while (frame.previousSibling) frame.parentNode.removeChild(frame.previousSibling);
  }

  function send(target, url, text) {
    target.postMessage({ type: "hitdice:file", url: url, text: text }, "*");
  }

  // Sandboxed frames share no cache. The first to want a file downloads it for the rest.
  function want(source, url) {
    var file = files[url];
    if (!file) {
      files[url] = { waiting: [] };
      send(source, url);
    } else if (file.text) {
      send(source, url, file.text);
    } else {
      file.waiting.push(source);
    }
  }

  function have(url, text) {
    var file = files[url];
    if (!file || file.text) return;
    files[url] = text ? { text: text } : null;
    file.waiting.forEach(function (source) {
      want(source, url);
    });
  }

  window.addEventListener("message", function (event) {
    var data = event.data || {};
    frames.forEach(function (frame) {
      if (!event.source || frame.contentWindow !== event.source) return;
      if (data.type === "hitdice:height" || data.type === "hitdice:waiting") resize(frame, data.height);
      if (data.type === "hitdice:answer") removeFallback(frame);
      if (data.type === "hitdice:want") want(event.source, data.url);
      if (data.type === "hitdice:have") have(data.url, data.text);
    });
  });

  function showOnceInView(element) {
    if (!window.IntersectionObserver) return show(element);
    var observer = new IntersectionObserver(function (entries) {
      if (!entries[entries.length - 1].isIntersecting) return;
      observer.disconnect();
      show(element);
    }, { rootMargin: "200px" });
    observer.observe(element);
  }

  function scan() {
    Array.prototype.forEach.call(document.querySelectorAll("div.hitdice"), function (element) {
      if (seen.indexOf(element) >= 0) return;
      seen.push(element);
      showOnceInView(element);
    });
  }

  window.hitdice = { scan: scan };
  document.addEventListener("DOMContentLoaded", scan);
  scan();
})();
