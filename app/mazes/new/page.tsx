import type { Metadata } from "next";
import type { ReactNode } from "react";
import { EditorPage } from "../editor/editor-page";

export const metadata: Metadata = { title: "Make a maze" };

export default function NewMazePage(): ReactNode {
  return <EditorPage original={null} />;
}
