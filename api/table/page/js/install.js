// Makes a link something that a browser offers to put on a home screen.

/**
 * The served manifest has no start_url, so that an installed page opens at the address that it was installed from, token and all.
 * Chromium offers to install only a page whose manifest has one, and the server never sees a fragment, so the page writes that manifest.
 * @param {string} seat What tells this link from another on the same device.
 */
export async function offerInstall(seat) {
  const link = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=manifest]"));
  const served = new URL("../manifest.json", import.meta.url);
  /** @type {{icons: {src: string}[]}} */
  const manifest = await (await fetch(served)).json();
  const icons = manifest.icons.map((icon) => ({ ...icon, src: new URL(icon.src, served).href }));
  const own = { ...manifest, icons, start_url: location.href, id: new URL(`?seat=${seat}`, location.href).href };
  link.href = `data:application/manifest+json,${encodeURIComponent(JSON.stringify(own))}`;
}
