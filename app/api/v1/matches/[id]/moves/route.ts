import { endpoint } from "../../../endpoint";
import { move } from "../in-play";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint({ POST: move });
