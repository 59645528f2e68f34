import { usePages } from "@cartouche/testing/node";
import { expect, test } from "vitest";
import { wav } from "../testing/media.ts";
import { optimized } from "../testing/optimized.ts";

const newPage = usePages(["--autoplay-policy=no-user-gesture-required"]);

/** Seeks, plays, and gives how many seconds of the faint hum come before a clip. It counts samples, not time. */
async function secondsUntilClip([base64, starts]) {
  const url = URL.createObjectURL(new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]));
  const once = (target, type) => new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
  const context = new AudioContext();
  const counter = `registerProcessor("counter", class extends AudioWorkletProcessor {
    count = 0;
    process([[samples = []]]) {
      for (const sample of samples) {
        if (Math.abs(sample) > 0.2) return this.port.postMessage(this.count / sampleRate);
        if (sample !== 0) this.count++;
      }
      return true;
    }
  })`;
  await context.audioWorklet.addModule(`data:text/javascript,${encodeURIComponent(counter)}`);
  const seconds = [];
  for (const start of starts) {
    const audio = new Audio(url);
    await once(audio, "canplaythrough");
    const source = context.createMediaElementSource(audio);
    audio.currentTime = start;
    await once(audio, "seeked");
    const node = new AudioWorkletNode(context, "counter");
    source.connect(node).connect(context.destination);
    node.port.start();
    const [{ data }] = await Promise.all([once(node.port, "message"), audio.play()]);
    seconds.push(data);
    audio.pause();
  }
  return seconds;
}

test.each([22_050, 8000])("each clip of an audio sprite at %i Hz starts where it did", async (rate) => {
  // A clip at every even second. Only some are busy, so a variable bit rate would vary.
  const wave = (at) => {
    const [second, hum] = [Math.floor(at / rate), 0.02 * Math.sin(at / 17)];
    return second % 2 ? hum : 0.4 * Math.sin(second % 6 ? at / 5 : at * at);
  };
  const { archive, results } = await optimized({ "a.wav": wav({ rate, count: 60 * rate, wave }) }, { mode: "lossy" });
  expect(results).toEqual({ "a.wav": "lossy" });

  const page = await newPage();
  // Worklets need a secure context. The route answers, so no request leaves the browser.
  await page.route("**", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto("https://game.test/");
  const base64 = Buffer.from(await archive.read("a.wav")).toString("base64");
  for (const seconds of await page.evaluate(secondsUntilClip, [base64, [7.7, 21.7, 39.7, 57.7]])) {
    expect(Math.abs(seconds - 0.3)).toBeLessThan(0.06);
  }
});
