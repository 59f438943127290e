import { download } from "./download";
import { tr } from "./messages";

export interface LivePlayer {
    /** Gives why the pack was refused, if it was. */
    load(pack: Uint8Array): Promise<string | undefined>;
    /** Empty if all is well. */
    showTrouble(words: string): void;
}

/** Asks the editor which edition of the content it has, and plays each new one. It never ends. */
export async function followEditor(editionUrl: string, packUrl: string, player: LivePlayer): Promise<void> {
    let played = "";
    let refusal = "";
    let shown: string | undefined;
    for (;;) {
        let trouble: string;
        try {
            const edition = new TextDecoder().decode(await download(editionUrl));
            if (edition !== played) {
                refusal = (await player.load(await download(packUrl))) ?? "";
                played = edition;
            }
            trouble = refusal;
        } catch {
            trouble = tr("Waiting for the editor…");
        }
        if (trouble !== shown) {
            player.showTrouble((shown = trouble));
        }
        await new Promise((resolve) => setTimeout(resolve, 200));
    }
}
