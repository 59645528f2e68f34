import Phaser from "phaser";

/** The URLs that the page lists for the game to load. */
declare const FILES: { pictures: string[]; sounds: string[] };

/** A game as most are written: one scene loads everything behind a bar, and then the title plays its music. */
class Loading extends Phaser.Scene {
  preload(): void {
    const bar = this.add.rectangle(220, 180, 200, 8, 0xffffff).setOrigin(0);
    this.load.on("progress", (share: number) => bar.setScale(share, 1));
    for (const url of FILES.pictures) this.load.image(url, url);
    for (const url of FILES.sounds) this.load.audio(url, url);
  }

  create(): void {
    this.scene.start("title");
  }
}

class Title extends Phaser.Scene {
  create(): void {
    const isLoaded = FILES.pictures.every((url) => this.textures.exists(url));
    if (!isLoaded || !FILES.sounds.every((url) => this.cache.audio.exists(url))) throw new Error("A file did not load");
    for (const [i, url] of FILES.pictures.entries()) {
      this.add.image(32 + 64 * (i % 10), 32 + 60 * Math.floor(i / 10), url).setDisplaySize(48, 48);
    }
    this.sound.play(FILES.sounds[0]!, { loop: true });
    this.game.events.once("postrender", () => Object.assign(globalThis, { titleIsDrawn: true }));
  }
}

const scene = [new Loading("loading"), new Title("title")];
new Phaser.Game({ type: Phaser.CANVAS, width: 640, height: 360, scene });
