import { E_DebugPageID } from "../Enums/E_DebugPageID";
import { E_DebugUpdateFunction } from "../Enums/E_DebugUpdateFunction";

export interface S_DebugPage {
  PageID: E_DebugPageID;
  Title: string;
  /** Fixed text, shown above the lines that the update function gives. */
  Content: string;
  IsVisible: boolean;
  UpdateFunction: E_DebugUpdateFunction;
}

export const DT_DebugPages: readonly S_DebugPage[] = [
  {
    PageID: E_DebugPageID.CameraInfo,
    Title: "Jib Camera",
    Content: "",
    IsVisible: true,
    UpdateFunction: E_DebugUpdateFunction.UpdateCameraPage,
  },
];
