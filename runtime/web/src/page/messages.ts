/** By language, and then by the English. The build fills it in from `translations/`. */
declare const TRANSLATIONS: Partial<Record<string, Partial<Record<string, string>>>>;

/** For the few words that the page has of its own. `scripts/translations` looks for literals in its calls. */
export function tr(english: string): string {
    const language = (document.documentElement.lang || navigator.language).toLowerCase();
    return (TRANSLATIONS[language.replace("-", "_")] ?? TRANSLATIONS[language.split("-")[0]])?.[english] ?? english;
}

/** A failure whose message is fit for a player. */
export class Trouble extends Error {}

export function part(id: string): HTMLElement {
    const element = document.getElementById(id);
    if (!element) {
        throw new Error(`The page has no #${id}`);
    }
    return element;
}

/** Puts the reason in the game's place. */
export function showFailure(failure: unknown): void {
    if (!(failure instanceof Trouble)) {
        console.error(failure);
    }
    part("reason").textContent = failure instanceof Trouble ? failure.message : tr("The game has stopped at an error.");
    part("comfort").textContent = tr("Any game that you saved is as it was.");
    const retry = Object.assign(part("retry"), { textContent: tr("Try again"), hidden: false });
    retry.onclick = (): void => {
        location.reload();
    };
    part("stage").hidden = true;
    part("cover").hidden = false;
    part("cover").ariaBusy = "false";
    retry.focus();
}
