// Loads hitdice on the pages that use Template:Hitdice, previews included.
mw.hook("wikipage.content").add(function ($content) {
  if (!$content.find("div.hitdice").length) return;
  if (window.hitdice && window.hitdice.scan) setTimeout(window.hitdice.scan);
  else mw.loader.load("https://example.org/hitdice/loader.js");
});
