// A relay on Colyseus: each move is answered with a message of a given size to everyone in the room.

import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

const size = Number(process.argv[2]);
const padding = "x".repeat(Math.max(0, size - '{"view":"","turns":10}'.length));
const MOVE = 1;

class Relay extends Room {
  onCreate() {
    // The room has no state to compare, so it needs no timer for patches.
    this.patchRate = null;
    this.onMessage(MOVE, (_client, turns) => this.broadcast(MOVE, `{"view":"${padding}","turns":${turns}}`));
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define("relay", Relay);
await server.listen(0, "127.0.0.1");
console.log(`Listening on 127.0.0.1:${transport.server.address().port}`);
