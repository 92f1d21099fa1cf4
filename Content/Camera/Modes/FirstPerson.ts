import { styleMode } from "./Style";

/** Looks from the subject's pivot: its eyes, or the socket that it was given. */
export const FirstPerson = styleMode({ changes: [{ Set: "FirstPerson", Value: 1 }] });
