import { basePath } from "./api.js";
import { h } from "./dom.js";

/**
 * The bar at the top of every screen.
 * @param {...Child} children
 */
export function masthead(...children) {
  const brand = h("span", { class: "brand" }, h("img", { src: `${basePath}/table/icon.svg`, alt: "", width: 24, height: 24 }), h("span", {}, "Affray"));
  return h("header", { class: "masthead" }, brand, children);
}
