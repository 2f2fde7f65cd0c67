import { endpoint } from "../../endpoint";
import { poll } from "./in-play";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint({ GET: poll });
