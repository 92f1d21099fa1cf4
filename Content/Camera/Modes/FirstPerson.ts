import { ModeFactory } from "../Core/Mode";

/** Looks from the subject's pivot: its eyes, or the socket that it was given. */
export const FirstPerson: ModeFactory = () => ({
  update(intent, { subject }) {
    intent.pivot.copy(subject.pivot);
    intent.socket.set(0, 0, 0);
    intent.armLength = 0;
    intent.firstPerson = 1;
  },
});
