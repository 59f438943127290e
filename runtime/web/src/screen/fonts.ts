import type { Game } from "../core/game";

let loaded: FontFace[] = [];

/** Makes the game's font the one that `page.css` names. The system's stands in for one that the browser refuses. */
export async function loadFonts(game: Game): Promise<void> {
    loaded.forEach((face) => document.fonts.delete(face));
    loaded = [false, true].flatMap((isBold) => {
        const bytes = game.font(isBold);
        return bytes.length > 0 ? [new FontFace("Game", bytes, { weight: isBold ? "bold" : "normal" })] : [];
    });
    loaded.forEach((face) => document.fonts.add(face));
    await Promise.allSettled(loaded.map((face) => face.loaded));
}
