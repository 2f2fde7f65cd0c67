import { Refused } from "@/lib/errors";
import { errorResponse } from "../endpoint";

function unknownRoute(): Response {
  return errorResponse(
    new Refused("missing", { code: "no_such_route", message: "The API has no such route." }),
  );
}

export {
  unknownRoute as GET,
  unknownRoute as POST,
  unknownRoute as PUT,
  unknownRoute as PATCH,
  unknownRoute as DELETE,
};
