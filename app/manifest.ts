import type { MetadataRoute } from "next";

export default function manifest(): MetadataRoute.Manifest {
  return {
    id: "/",
    name: "Duelling Club",
    short_name: "Duelling Club",
    description: "Turn-based duels with friends, over minutes or days.",
    start_url: "/",
    display: "standalone",
    background_color: "#22150d",
    theme_color: "#22150d",
    icons: [
      { src: "/icons/192.png", sizes: "192x192", type: "image/png" },
      { src: "/icons/512.png", sizes: "512x512", type: "image/png" },
      { src: "/icons/maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  };
}
