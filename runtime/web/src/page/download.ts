import { tr, Trouble } from "./messages";

/** A game in one file has its parts deflated, in data URLs. */
export async function download(url: string): Promise<Uint8Array<ArrayBuffer>> {
    let status = "";
    try {
        const response = await fetch(url);
        if (response.ok) {
            const whole = url.startsWith("data:") ? new Response(response.body?.pipeThrough(new DecompressionStream("deflate"))) : response;
            return new Uint8Array(await whole.arrayBuffer());
        }
        status = `, HTTP ${response.status}`;
    } catch {
        if (url.startsWith("data:")) {
            throw new Trouble(tr("This file is damaged, or this browser is too old to unpack it."));
        }
        if (location.protocol === "file:") {
            throw new Trouble(tr("This game must be opened from a web server. One that opens from the disk is exported as a single .html file."));
        }
    }
    throw new Trouble(`${tr("The game could not be downloaded. Check your connection.")} (${url.split("?")[0]}${status})`);
}
