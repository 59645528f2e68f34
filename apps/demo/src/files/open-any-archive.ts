import { type Archive, cartFormat, openArchive } from "@cartouche/archive";
import { ccpFormat } from "@cartouche/archive/ccp";
import { jgdatFormat } from "@cartouche/archive/jgdat";
import { zipFormat } from "@cartouche/archive/zip";
import { gffFormat } from "@cartouche/vfs";

export const FORMATS = [cartFormat, zipFormat, jgdatFormat, gffFormat, ccpFormat];

/** Tells the format by the content. */
export function openAnyArchive(input: Blob): Promise<Archive> {
  return openArchive(input, FORMATS);
}
