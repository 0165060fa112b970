openapi: 3.0.3
info:
  title: Recess
  version: "1"
  description: The hub's HTTP API. programmers/protocol.md explains each field, the commands and the WebSocket. Later versions add fields.
  license: { name: MIT }
paths:
  /healthz:
    get:
      operationId: health
      summary: Whether the process is up
      responses:
        "200": { $ref: "#/components/responses/Status" }
  /readyz:
    get:
      operationId: readiness
      summary: Whether the store answers and the hub isn't stopping. The status is full if the store serves only reads
      responses:
        "200": { $ref: "#/components/responses/Status" }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/hub:
    get:
      operationId: describeHub
      summary: What this hub offers
      responses:
        "200":
          description: The hub
          content:
            application/json:
              schema:
                type: object
                required: [publicUrl, public, needsKey, version, now]
                properties:
                  publicUrl: { type: string }
                  local: { type: boolean, description: Whether publicUrl works only on its own network }
                  public: { type: boolean }
                  needsKey: { type: boolean }
                  version: { type: string }
                  now: { type: integer, description: The hub's time in Unix milliseconds }
  /api/v1/games:
    get:
      operationId: listGames
      summary: The games, their options and their modes
      parameters: [{ $ref: "#/components/parameters/Lang" }]
      responses:
        "200":
          description: The games
          content:
            application/json:
              schema:
                type: object
                required: [games]
                properties:
                  games: { type: array, items: { $ref: "#/components/schemas/Game" } }
  /api/v1/games/{game}/preview:
    post:
      operationId: preview
      summary: Asks a game's rules a question without a room. The game's own page of the manual gives the shapes
      parameters:
        - { name: game, in: path, required: true, schema: { type: string } }
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object }
      responses:
        "200":
          description: The game's answer
          content:
            application/json:
              schema: {}
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/rooms:
    get:
      operationId: listRooms
      summary: The public rooms, liveliest first
      responses:
        "200":
          description: Up to 100 rooms
          content:
            application/json:
              schema:
                type: object
                required: [rooms]
                properties:
                  rooms: { type: array, items: { $ref: "#/components/schemas/Listing" } }
        default: { $ref: "#/components/responses/Refusal" }
    post:
      operationId: createRoom
      summary: Make a room
      security: [{}, { creationKey: [] }]
      parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Settings" }
      responses:
        "201":
          description: The room's keys
          content:
            application/json:
              schema:
                type: object
                required: [code, watchId, hostToken]
                properties:
                  code: { type: string, minLength: 6, maxLength: 6 }
                  watchId: { type: string }
                  hostToken: { type: string }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/play:
    post:
      operationId: playNow
      summary: Take a seat with a stranger, or with a bot if none comes
      security: [{}, { creationKey: [] }]
      parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
      requestBody:
        content:
          application/json:
            schema: { type: object, properties: { game: { type: string, default: set }, mode: { type: string }, playerKey: { $ref: "#/components/schemas/PlayerKey" } } }
      responses:
        "201": { $ref: "#/components/responses/Seat" }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/daily:
    post:
      operationId: startDaily
      summary: Start today's puzzle
      security: [{}, { creationKey: [] }]
      parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                utcOffset: { type: integer, minimum: -720, maximum: 840, default: 0, description: The player's time zone in minutes east of UTC }
                playerKey: { $ref: "#/components/schemas/PlayerKey" }
      responses:
        "201": { $ref: "#/components/responses/Seat" }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/players:
    post:
      operationId: createPlayer
      summary: Make a profile, under a generated name
      parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
      responses:
        "201": { $ref: "#/components/responses/PlayerKey" }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/players/{player}:
    parameters: [{ $ref: "#/components/parameters/Player" }]
    get:
      operationId: showPlayer
      summary: A player's name and ratings
      responses:
        "200":
          description: What anyone may see
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Player"
        default: { $ref: "#/components/responses/Refusal" }
    delete:
      operationId: deletePlayer
      summary: Erase a profile, with its history and its places on leaderboards
      security: [{ playerKey: [] }]
      responses:
        "204": { description: It is gone }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/players/{player}/profile:
    parameters: [{ $ref: "#/components/parameters/Player" }]
    get:
      operationId: showProfile
      summary: The whole profile, with bests, charts and the daily streak
      security: [{ playerKey: [] }]
      responses:
        "200": { $ref: "#/components/responses/Profile" }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/players/{player}/games:
    parameters: [{ $ref: "#/components/parameters/Player" }]
    get:
      operationId: listPlayedGames
      summary: The player's games, newest first
      security: [{ playerKey: [] }]
      parameters:
        - { name: before, in: query, schema: { type: integer, minimum: 1 } }
        - { name: limit, in: query, description: At most 50 are sent, schema: { type: integer, minimum: 1, default: 20 } }
      responses:
        "200":
          description: One page
          content:
            application/json:
              schema:
                type: object
                required: [games]
                properties:
                  games: { type: array, items: { $ref: "#/components/schemas/PlayedGame" } }
                  next: { type: integer, description: The "before" that gets the next page }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/players/{player}/download:
    parameters: [{ $ref: "#/components/parameters/Player" }]
    get:
      operationId: downloadPlayer
      summary: Everything that the hub keeps of a player
      security: [{ playerKey: [] }]
      responses:
        "200":
          description: The profile and all of its games
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "#/components/schemas/Profile"
                  - { type: object, required: [games], properties: { games: { type: array, items: { $ref: "#/components/schemas/PlayedGame" } } } }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/players/{player}/name:
    parameters: [{ $ref: "#/components/parameters/Player" }]
    post:
      operationId: renamePlayer
      summary: Draw another name
      security: [{ playerKey: [] }]
      responses:
        "200": { $ref: "#/components/responses/Profile" }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/players/{player}/streak:
    parameters: [{ $ref: "#/components/parameters/Player" }]
    post:
      operationId: adoptStreak
      summary: Add a daily streak that a browser counted to the profile's
      security: [{ playerKey: [] }]
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Streak" }
      responses:
        "200": { $ref: "#/components/responses/Profile" }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/players/{player}/passes:
    parameters: [{ $ref: "#/components/parameters/Player" }]
    post:
      operationId: inviteDevice
      summary: Get what signs another device in
      security: [{ playerKey: [] }]
      responses:
        "201":
          description: The key that was sent, and a code that works once within some seconds
          content:
            application/json:
              schema:
                type: object
                required: [key, code, seconds]
                properties: { key: { type: string }, code: { type: string }, seconds: { type: integer } }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/players/{player}/key:
    parameters: [{ $ref: "#/components/parameters/Player" }]
    post:
      operationId: replacePlayerKeys
      summary: Sign out every device and link, and get the one key that works from now on
      security: [{ playerKey: [] }]
      parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
      responses:
        "200": { $ref: "#/components/responses/PlayerKey" }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/me:
    get:
      operationId: showMe
      summary: The profile in this browser's cookie, if any
      responses:
        "200": { $ref: "#/components/responses/Me" }
        default: { $ref: "#/components/responses/Refusal" }
    post:
      operationId: signPlayerIn
      summary: Put a profile in the cookie, by its key or a code. With neither, keep the browser's or make it one
      parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
      requestBody:
        content:
          application/json:
            schema: { type: object, properties: { key: { type: string }, code: { type: string } } }
      responses:
        "200": { $ref: "#/components/responses/Me" }
        default: { $ref: "#/components/responses/Refusal" }
    delete:
      operationId: signPlayerOut
      summary: Remove the cookie
      responses:
        "204": { description: It is removed }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/leaderboards/{game}:
    get:
      operationId: showLeaderboard
      summary: The 100 highest ratings of a mode that aren't provisional
      parameters:
        - { name: game, in: path, required: true, schema: { type: string } }
        - { name: mode, in: query, description: The game's first by default, schema: { type: string } }
      responses:
        "200":
          description: The best first
          content:
            application/json:
              schema:
                type: object
                required: [game, mode, players]
                properties:
                  players: { type: array, items: { type: object, required: [player, name, rating, deviation, games] } }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/seats:
    post:
      operationId: findSeat
      summary: Find the lessons that a seat card opens
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [seatCode], properties: { seatCode: { type: string } } }
      responses:
        "200":
          description: The likeliest lesson, and all that haven't ended
          content:
            application/json:
              schema:
                type: object
                required: [code, lessons]
                properties:
                  code: { type: string }
                  lessons: { type: array, items: { type: object, required: [code, title, created, inPlay] } }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/rooms/{code}:
    parameters: [{ $ref: "#/components/parameters/Code" }]
    get:
      operationId: readRoom
      summary: The messages that a new connection would get. Also takes a watch id
      security: [{}, { token: [] }]
      parameters:
        - { name: after, in: query, description: Wait up to 25 s for a change after this seq, schema: { type: integer } }
        - { name: epoch, in: query, description: The epoch that after counts in, schema: { type: string } }
        - { name: tables, in: query, description: Comma-separated tables to watch, schema: { type: string } }
        - { name: follow, in: query, description: A member whose table to watch, schema: { type: string } }
      responses:
        "200":
          description: A room message, and any table messages
          content:
            application/json:
              schema:
                type: array
                items:
                  oneOf: [{ $ref: "#/components/schemas/Room" }, { $ref: "#/components/schemas/Table" }]
        default: { $ref: "#/components/responses/Refusal" }
    delete:
      operationId: deleteRoom
      summary: Delete the room for good, as its host
      security: [{ token: [] }]
      parameters:
        - { name: class, in: query, description: Also delete every competition of the same class, schema: { type: boolean } }
      responses:
        "204": { description: Deleted }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/rooms/{code}/ws:
    parameters: [{ $ref: "#/components/parameters/Code" }]
    get:
      operationId: connect
      summary: The room's WebSocket. Also takes a watch id
      responses:
        "101": { description: Upgraded }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/rooms/{code}/members:
    parameters: [{ $ref: "#/components/parameters/Code" }]
    post:
      operationId: join
      summary: Take a seat. With the host's token, it is the host's own
      security: [{}, { token: [] }]
      parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
      requestBody:
        content:
          application/json:
            schema: { type: object, properties: { name: { type: string }, seatCode: { type: string }, playerKey: { $ref: "#/components/schemas/PlayerKey" } } }
      responses:
        "201": { $ref: "#/components/responses/Seat" }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/rooms/{code}/commands:
    parameters: [{ $ref: "#/components/parameters/Code" }]
    post:
      operationId: command
      summary: Give one command
      security: [{ token: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [id, type]
              additionalProperties: true
              properties:
                id: { type: string, maxLength: 64 }
                type: { type: string, example: move }
      responses:
        "200":
          description: Stored and applied
          content:
            application/json:
              schema:
                type: object
                required: [type, id, seq]
                properties:
                  type: { type: string, enum: [ack] }
                  id: { type: string }
                  seq: { type: integer }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/rooms/{code}/reactions:
    parameters: [{ $ref: "#/components/parameters/Code" }]
    post:
      operationId: react
      summary: React without a socket. Also takes a watch id
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [reaction]
              properties:
                reaction: { type: string, enum: [clap, wow, laugh, think, fire, heart] }
      responses:
        "204": { description: Counted }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/rooms/{code}/daily:
    parameters: [{ $ref: "#/components/parameters/Code" }]
    post:
      operationId: finishDaily
      summary: Count a solved daily puzzle, once, and compare its time
      security: [{ token: [] }]
      responses:
        "200":
          description: Times in milliseconds
          content:
            application/json:
              schema:
                type: object
                required: [date, millis, median, solvers]
                properties:
                  date: { type: string, format: date }
                  millis: { type: integer }
                  median: { type: integer }
                  solvers: { type: integer }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/rooms/{code}/tables/{table}/replay:
    parameters:
      - $ref: "#/components/parameters/Code"
      - { name: table, in: path, required: true, schema: { type: string } }
    get:
      operationId: replay
      summary: A finished table as a spectator saw it, and for the host with its players' work. Also takes a watch id
      responses:
        "200":
          description: The table's messages, in order
          content:
            application/json:
              schema:
                type: object
                required: [frames]
                properties:
                  frames: { type: array, items: { $ref: "#/components/schemas/Table" } }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/rooms/{code}/standings:
    parameters: [{ $ref: "#/components/parameters/Code" }]
    get:
      operationId: readStandings
      summary: A page of the full standings, if the host has opened them. The watch id serves as the code
      parameters:
        - { name: page, in: query, schema: { type: integer, minimum: 1, default: 1 } }
        - { name: division, in: query, schema: { type: string } }
        - { name: find, in: query, description: Words that a name must contain, schema: { type: string } }
        - { $ref: "#/components/parameters/Lang" }
      responses:
        "200":
          description: Up to 25 lines
          content:
            application/json:
              schema:
                type: object
                required: [format, phase, round, rounds, total, page, pages, lines]
                properties: { lines: { type: array, maxItems: 25, items: { type: object, required: [id, name, rank, points] } } }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/rooms/{code}/standings/{member}:
    parameters: [{ $ref: "#/components/parameters/Code" }, { name: member, in: path, required: true, schema: { type: string } }]
    get:
      operationId: readPath
      summary: One player's line of the open standings, and their rounds
      responses:
        "200":
          description: The player's path
          content: { application/json: { schema: { type: object, required: [id, name, points, steps] } } }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/rooms/{code}/bracket:
    parameters: [{ $ref: "#/components/parameters/Code" }]
    get:
      operationId: readBracket
      summary: A part of the bracket, if the host has opened the standings
      parameters:
        - { name: field, in: query, description: The stage to start from. Without it the one in play, schema: { type: integer } }
        - { name: part, in: query, schema: { type: integer, minimum: 1, default: 1 } }
      responses:
        "200":
          description: Up to four stages
          content: { application/json: { schema: { type: object, required: [fields, part, parts, stages] } } }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/rooms/{code}/event:
    parameters: [{ $ref: "#/components/parameters/Code" }]
    get:
      operationId: readEvent
      summary: An event and, with a seat code as the token, that entry
      security: [{}, { token: [] }]
      parameters: [{ name: name, in: query, description: Whether to include the entrant's name, schema: { type: boolean, default: true } }]
      responses:
        "200":
          description: The event
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "#/components/schemas/EventSettings"
                  - type: object
                    required: [title, game, format, phase, watchId, startsAt, checkInAt, entered, waiting, checkedIn, signUpOpen, checkInOpen]
                    properties: { entry: { $ref: "#/components/schemas/Entry" } }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/rooms/{code}/entries:
    parameters: [{ $ref: "#/components/parameters/Code" }]
    post:
      operationId: signUp
      summary: Sign up for an event. With the host's token, even after sign-up has closed
      security: [{}, { token: [] }]
      parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/Entrant" } } }
      responses:
        "201":
          description: The entry
          content: { application/json: { schema: { $ref: "#/components/schemas/Entry" } } }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/rooms/{code}/entries/{member}:
    parameters:
      - $ref: "#/components/parameters/Code"
      - { name: member, in: path, required: true, schema: { type: string } }
    patch:
      operationId: amendEntry
      summary: Correct an entry, as the host. An empty name erases it
      security: [{ token: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/Entrant" } } }
      responses:
        "204": { description: Changed }
        default: { $ref: "#/components/responses/Refusal" }
    delete:
      operationId: withdraw
      summary: Withdraw an entry, with its seat code or the host's token
      security: [{ token: [] }]
      responses:
        "204": { description: Withdrawn }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/rooms/{code}/report:
    parameters: [{ $ref: "#/components/parameters/Code" }]
    get:
      operationId: readReport
      summary: What to teach again, for the host. docs/programmers/report.md explains it
      security: [{ token: [] }]
      responses:
        "200":
          description: The report
          content:
            application/json:
              schema:
                type: object
                required: [watchId, rounds, needHelp]
                properties:
                  watchId: { type: string }
                  marks: { type: object, required: [count, lowest, middle, highest, bands] }
                  hardest: { type: integer }
                  rounds: { type: array, items: { type: object, required: [round, scores, topics] } }
                  needHelp: { type: array, items: { type: object, required: [member] } }
                  knockout: { type: boolean }
                  untried: { type: array, items: { type: object, required: [round, pupils] } }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/rooms/{code}/class:
    parameters: [{ $ref: "#/components/parameters/Code" }]
    get:
      operationId: readClass
      summary: Members, rounds and the record, for the host
      security: [{ token: [] }]
      parameters:
        - { name: since, in: query, allowEmptyValue: true, description: "The versions that you have, with commas between", schema: { type: string } }
      responses:
        "200":
          description: The class
          content:
            application/json:
              schema:
                oneOf:
                  - type: object
                    required: [members, rounds, plan, record]
                    properties:
                      members: { type: array, items: { type: object, required: [member, name, realName, seatCode, status] } }
                      rounds: { type: array, items: { type: object, required: [round, game, tables] } }
                      plan: { type: array, items: { $ref: "#/components/schemas/Pick" } }
                      record: { type: array, items: { type: object, required: [action, round, time] } }
                      undo: { type: object, required: [action, member] }
                  - type: object
                    description: The difference, if `since` was sent
                    required: [version, from, delta]
                    properties: { version: { type: string }, from: { type: string }, delta: { type: string } }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/rooms/{code}/roster:
    parameters: [{ $ref: "#/components/parameters/Code" }]
    get:
      operationId: readRoomsClass
      summary: The room's class, for a host who may use it
      security: [{ token: [] }]
      responses:
        "200":
          description: The class
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Class" }
        default: { $ref: "#/components/responses/Refusal" }
    put:
      operationId: putRoster
      summary: Preview or upload a list for the room's class
      security: [{ token: [] }]
      parameters: &listParameters
        - { name: dryRun, in: query, schema: { type: boolean } }
        - { name: swap, in: query, description: Exchange given and family names, schema: { type: boolean } }
        - { name: table, in: query, description: Add the file as a table to the answer, schema: { type: boolean } }
        - { name: encoding, in: query, description: A WHATWG label, schema: { type: string } }
        - { name: sheet, in: query, description: A sheet's name, schema: { type: string } }
        - { name: heading, in: query, description: "The line of the headings, or 0 for none", schema: { type: integer, minimum: 0 } }
        - { name: columns, in: query, description: "Each column's use, such as id,family,given", schema: { type: string } }
        - { name: skip, in: query, description: "Lines that aren't pupils, such as 2,14", schema: { type: string } }
        - { name: keep, in: query, description: Lines that are pupils, schema: { type: string } }
        - { name: withdraw, in: query, description: Withdraw the pupils whom the list lacks, schema: { type: boolean } }
        - { name: different, in: query, description: Confirm a list that has nobody of the class, schema: { type: boolean } }
        - { name: match, in: query, description: "Answers to the questions, such as 0:PUPIL,4:new", schema: { type: string } }
        - { name: guest, in: query, description: "Guests who are a row's pupil, such as 2:GUEST", schema: { type: string } }
        - { name: name, in: query, description: The name of a class that begins with this list, schema: { type: string } }
      requestBody: &listFile
        required: true
        description: CSV, TSV, xlsx, ods or plain text, of up to 2 MiB
        content:
          application/octet-stream:
            schema: { type: string, format: binary }
      responses:
        "200":
          description: What the file was read as, and what it changes. A preview has no members or seat codes
          content:
            application/json:
              schema: { $ref: "#/components/schemas/List" }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/rooms/{code}/pupils/{pupil}:
    parameters: [{ $ref: "#/components/parameters/Code" }, { $ref: "#/components/parameters/Pupil" }]
    patch:
      operationId: editRoomsPupil
      summary: Change a pupil of the room's class
      security: [{ token: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Pupil" }
      responses:
        "200":
          description: The pupil
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Pupil" }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/rooms/{code}/pupils/{pupil}/merge:
    parameters: [{ $ref: "#/components/parameters/Code" }, { $ref: "#/components/parameters/Pupil" }]
    post:
      operationId: mergeRoomsPupil
      summary: Merge a guest of this room, or another pupil, into a pupil
      security: [{ token: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [from], properties: { from: { type: string }, lesson: { type: string } } }
      responses:
        "200":
          description: The pupil
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Pupil" }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/classes:
    get:
      operationId: listClasses
      summary: The caller's classes
      security: [{ token: [] }]
      responses:
        "200":
          description: By name
          content:
            application/json:
              schema: { type: object, required: [classes], properties: { classes: { type: array, items: { $ref: "#/components/schemas/ClassSummary" } } } }
        default: { $ref: "#/components/responses/Refusal" }
    post:
      operationId: createClass
      summary: Make a class, as a teacher
      security: [{ token: [] }]
      parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [name], properties: { name: { type: string, maxLength: 100 } } }
      responses:
        "201":
          description: The class
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ClassSummary" }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/classes/{class}:
    parameters: [{ $ref: "#/components/parameters/Class" }]
    get:
      operationId: readWholeClass
      summary: A class with its pupils and lessons
      security: [{ token: [] }]
      responses:
        "200":
          description: The class
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Class" }
        default: { $ref: "#/components/responses/Refusal" }
    patch:
      operationId: renameClass
      summary: Rename a class
      security: [{ token: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [name], properties: { name: { type: string, maxLength: 100 } } }
      responses:
        "200":
          description: The class
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ClassSummary" }
        default: { $ref: "#/components/responses/Refusal" }
    delete:
      operationId: deleteClass
      summary: Erase a class with its pupils, lessons and helpers, as its teacher
      security: [{ token: [] }]
      responses:
        "204": { description: Erased }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/classes/{class}/roster:
    parameters: [{ $ref: "#/components/parameters/Class" }]
    put:
      operationId: putClassRoster
      summary: Preview or upload a list
      security: [{ token: [] }]
      parameters: *listParameters
      requestBody: *listFile
      responses:
        "200":
          description: What the file was read as, and what it changes. A preview has no members or seat codes
          content:
            application/json:
              schema: { $ref: "#/components/schemas/List" }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/classes/{class}/guests:
    parameters: [{ $ref: "#/components/parameters/Class" }]
    get:
      operationId: listGuests
      summary: Those who played in the class's lessons, and are none of its pupils
      security: [{ token: [] }]
      parameters: [{ name: lesson, in: query, description: "A room's code. Without it, only guests who typed a name are listed", schema: { type: string } }]
      responses:
        "200":
          description: Newest first
          content:
            application/json:
              schema: { type: object, required: [guests], properties: { guests: { type: array, items: { type: object, required: [guest, name, lesson] } } } }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/classes/{class}/lessons/{lesson}:
    parameters: [{ $ref: "#/components/parameters/Class" }, { name: lesson, in: path, required: true, schema: { type: string } }]
    patch:
      operationId: editLesson
      summary: Leave a lesson out of the term's mean, or count it again
      security: [{ token: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, properties: { leftOut: { type: boolean } } }
      responses:
        "204": { description: Done }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/classes/{class}/pupils:
    parameters: [{ $ref: "#/components/parameters/Class" }]
    post:
      operationId: addPupil
      summary: Add a pupil
      security: [{ token: [] }]
      parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Pupil" }
      responses:
        "201":
          description: The pupil
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Pupil" }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/classes/{class}/pupils/{pupil}:
    parameters: [{ $ref: "#/components/parameters/Class" }, { $ref: "#/components/parameters/Pupil" }]
    patch:
      operationId: editPupil
      summary: Change, withdraw or restore a pupil
      security: [{ token: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Pupil" }
      responses:
        "200":
          description: The pupil
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Pupil" }
        default: { $ref: "#/components/responses/Refusal" }
    delete:
      operationId: deletePupil
      summary: Erase a pupil from the class and its lessons, as its teacher
      security: [{ token: [] }]
      responses:
        "204": { description: Erased }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/classes/{class}/pupils/{pupil}/card:
    parameters: [{ $ref: "#/components/parameters/Class" }, { $ref: "#/components/parameters/Pupil" }]
    post:
      operationId: replaceCard
      summary: Give a pupil a new seat code, and end the old one
      security: [{ token: [] }]
      responses:
        "200":
          description: The pupil
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Pupil" }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/classes/{class}/pupils/{pupil}/merge:
    parameters: [{ $ref: "#/components/parameters/Class" }, { $ref: "#/components/parameters/Pupil" }]
    post:
      operationId: mergePupil
      summary: Merge another pupil, or a guest, into this one
      security: [{ token: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [from], properties: { from: { type: string }, lesson: { type: string } } }
      responses:
        "200":
          description: The pupil
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Pupil" }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/rooms/{code}/results.json:
    parameters: [{ $ref: "#/components/parameters/Code" }, { $ref: "#/components/parameters/Guests" }]
    get:
      operationId: resultsJSON
      summary: The results, for the host
      security: [{ token: [] }]
      responses:
        "200":
          description: Best first. A round that was missed is null
          content:
            application/json:
              schema:
                type: object
                required: [results, rounds, record]
                properties:
                  results:
                    type: array
                    items:
                      type: object
                      required: [member, name, rank, points, mark, rounds]
                      properties:
                        member: { type: string }
                        name: { type: string }
                        rank: { type: integer }
                        points: { type: number }
                        mark: { type: number, nullable: true }
                        playing: { type: boolean, description: The last round is still to be decided }
                        rounds: { type: array, items: { type: number, nullable: true } }
                  rounds: { type: array, items: { type: object } }
                  record: { type: array, items: { type: object } }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/rooms/{code}/results.csv:
    parameters: [{ $ref: "#/components/parameters/Code" }, { $ref: "#/components/parameters/Guests" }, { $ref: "#/components/parameters/Lang" }]
    get:
      operationId: resultsCSV
      summary: The results as UTF-8 CSV with a byte order mark, for the host
      security: [{ token: [] }]
      responses:
        "200": { description: The file, content: { text/csv: {} } }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/rooms/{code}/results.xlsx:
    parameters: [{ $ref: "#/components/parameters/Code" }, { $ref: "#/components/parameters/Guests" }, { $ref: "#/components/parameters/Lang" }]
    get:
      operationId: resultsXLSX
      summary: The results as a workbook, for the host
      security: [{ token: [] }]
      responses:
        "200": { description: The file, content: { application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {} } }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/teachers:
    post:
      operationId: createTeacher
      summary: Make a teacher, and put their key in a cookie
      security: [{}, { creationKey: [] }]
      parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
      responses:
        "201":
          description: The teacher
          content:
            application/json:
              schema: { type: object, required: [teacher, key] }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/teachers/me/key:
    get:
      operationId: showKey
      summary: The key in a browser's cookie, to print
      security: [{ key: [] }, { cookie: [] }]
      responses:
        "200":
          description: The teacher
          content:
            application/json:
              schema: { type: object, required: [teacher, key] }
        default: { $ref: "#/components/responses/Refusal" }
    post:
      operationId: replaceKey
      summary: End a teacher's key, and every key and token that was made with it
      security: [{ key: [] }, { cookie: [] }]
      parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
      responses:
        "200":
          description: The new key
          content:
            application/json:
              schema: { type: object, required: [teacher, key] }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/teachers/me/lessons:
    get:
      operationId: listLessons
      summary: A teacher's competitions, newest first
      security: [{ key: [] }, { cookie: [] }]
      responses:
        "200":
          description: The lessons
          content:
            application/json:
              schema: { type: object, required: [lessons], properties: { lessons: { type: array, items: { type: object, required: [code, watchId, class, title, time] } } } }
        default: { $ref: "#/components/responses/Refusal" }
    post:
      operationId: adoptLessons
      summary: Make up to 50 competitions a teacher's, with their classes
      security: [{ key: [] }, { cookie: [] }]
      requestBody:
        content:
          application/json:
            schema: { type: object, required: [lessons], properties: { lessons: { type: array, items: { type: object, required: [code, hostToken] } } } }
      responses:
        "200":
          description: What became of each
          content:
            application/json:
              schema: { type: object, required: [adopted, gone] }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/session:
    get:
      operationId: readSession
      summary: Whose keys a browser holds. This renews its cookies
      security: [{}, { cookie: [] }]
      responses:
        "200":
          description: The teacher, if any, and the classes helped with
          content:
            application/json:
              schema: { type: object, required: [helps] }
        default: { $ref: "#/components/responses/Refusal" }
    post:
      operationId: signIn
      summary: Put a teacher's or helper's key in a cookie
      parameters: [{ name: dryRun, in: query, description: Only say whose the key is, schema: { type: boolean } }]
      requestBody:
        content:
          application/json:
            schema: { type: object, required: [key] }
      responses:
        "200":
          description: The key's teacher, or else its class
          content:
            application/json:
              schema: { type: object, properties: { teacher: { type: string }, class: { type: string } } }
        default: { $ref: "#/components/responses/Refusal" }
    delete:
      operationId: signOut
      summary: Remove the cookies
      responses:
        "204": { description: Signed out }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/classes/{class}/helpers:
    parameters: [{ name: class, in: path, required: true, schema: { type: string } }]
    get:
      operationId: listHelpers
      summary: A class's helpers
      security: [{ key: [] }, { cookie: [] }]
      responses:
        "200":
          description: The helpers
          content:
            application/json:
              schema: { type: object, required: [helpers], properties: { helpers: { type: array, items: { type: object, required: [helper, name, made] } } } }
        default: { $ref: "#/components/responses/Refusal" }
    post:
      operationId: addHelper
      summary: Make a key to this class alone
      security: [{ key: [] }, { cookie: [] }]
      parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
      requestBody:
        content:
          application/json:
            schema: { type: object, required: [name] }
      responses:
        "201":
          description: The helper
          content:
            application/json:
              schema: { type: object, required: [helper, key] }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/classes/{class}/helpers/{helper}:
    parameters: [{ name: class, in: path, required: true, schema: { type: string } }, { name: helper, in: path, required: true, schema: { type: string } }]
    delete:
      operationId: withdrawHelper
      summary: End a helper's key, and the links that were made with it
      security: [{ key: [] }, { cookie: [] }]
      responses:
        "204": { description: Withdrawn }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/rooms/{code}/links:
    parameters: [{ $ref: "#/components/parameters/Code" }]
    get:
      operationId: listLinks
      summary: The caller's role, and the links that open this console
      security: [{ token: [] }]
      responses:
        "200":
          description: The links, of which a steward is shown none
          content:
            application/json:
              schema: { type: object, required: [role, links], properties: { links: { type: array, items: { type: object, required: [link, name] } } } }
        default: { $ref: "#/components/responses/Refusal" }
    post:
      operationId: addLink
      summary: Make a steward's key, which hosts this room alone
      security: [{ token: [] }]
      parameters: [{ $ref: "#/components/parameters/IdempotencyKey" }]
      requestBody:
        content:
          application/json:
            schema: { type: object, required: [name] }
      responses:
        "201":
          description: The link
          content:
            application/json:
              schema: { type: object, required: [link, key] }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/rooms/{code}/links/{link}:
    parameters: [{ $ref: "#/components/parameters/Code" }, { name: link, in: path, required: true, schema: { type: string } }]
    delete:
      operationId: withdrawLink
      summary: End a steward's key. The link named first is the room's own token
      security: [{ token: [] }]
      responses:
        "204": { description: Withdrawn }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/plans:
    get:
      operationId: listPlans
      summary: The lessons that a teacher has saved, by title
      security: [{ key: [] }, { cookie: [] }]
      responses:
        "200":
          description: Each with its id
          content:
            application/json:
              schema:
                type: object
                required: [plans]
                properties:
                  plans: { type: array, items: { $ref: "#/components/schemas/SavedPlan" } }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/plans/check:
    post:
      operationId: checkPlan
      summary: Reads a lesson's file and stores nothing. It is refused unless this hub could make a room of it
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Plan" }
      responses:
        "200":
          description: The lesson as it would be saved
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Plan" }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/plans/{plan}:
    parameters:
      - { name: plan, in: path, required: true, description: An id of your choosing, schema: { type: string, pattern: "^[A-Za-z0-9_-]{1,64}$" } }
    put:
      operationId: savePlan
      summary: Saves a lesson, in place of any with this id. A teacher may have 200
      security: [{ key: [] }, { cookie: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Plan" }
      responses:
        "200":
          description: It is stored
          content:
            application/json:
              schema: { $ref: "#/components/schemas/SavedPlan" }
        default: { $ref: "#/components/responses/Refusal" }
    delete:
      operationId: deletePlan
      summary: Deletes a saved lesson. Rooms that were made of it stay
      security: [{ key: [] }, { cookie: [] }]
      responses:
        "204": { description: There is now none with this id }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/qr.svg:
    get:
      operationId: qrImage
      summary: A QR code of a link that holds no secret
      parameters: [{ name: text, in: query, required: true, schema: { type: string, maxLength: 300 } }]
      responses:
        "200": { description: The image, content: { image/svg+xml: {} } }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/qr:
    post:
      operationId: qrPaths
      summary: QR codes as SVG path data, without a margin, for links that hold a secret
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [texts]
              properties:
                texts: { type: array, maxItems: 100, items: { type: string, maxLength: 300 } }
      responses:
        "200":
          description: A code for each text
          content:
            application/json:
              schema:
                type: object
                required: [codes]
                properties:
                  codes: { type: array, items: { type: object, required: [size, path] } }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/check/ws:
    get:
      operationId: checkSocket
      summary: A WebSocket that sends one empty frame and closes
      responses:
        "101": { description: Upgraded }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/classes/{class}/marks.json:
    parameters: [{ $ref: "#/components/parameters/Class" }]
    get:
      operationId: termJSON
      summary: A class's pupils by its lessons, for its teacher and helpers
      security: [{ token: [] }]
      responses:
        "200":
          description: The term
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Term" }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/classes/{class}/marks.csv:
    parameters: [{ $ref: "#/components/parameters/Class" }, { $ref: "#/components/parameters/Lang" }]
    get:
      operationId: termCSV
      summary: The term as UTF-8 CSV with a byte order mark
      security: [{ token: [] }]
      responses:
        "200":
          description: A row a pupil. An absence is blank
          content:
            text/csv: {}
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/classes/{class}/marks.xlsx:
    parameters: [{ $ref: "#/components/parameters/Class" }, { $ref: "#/components/parameters/Lang" }]
    get:
      operationId: termXLSX
      summary: The term as a workbook
      security: [{ token: [] }]
      responses:
        "200":
          description: A sheet of marks and one of attendance
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {}
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/classes/{class}/gradebook:
    parameters: [{ $ref: "#/components/parameters/Class" }]
    post:
      operationId: fillGradebook
      summary: Turns a gradebook's export into the file that it imports. It also takes a class list's answers to ambiguous_list
      security: [{ token: [] }]
      parameters:
        - { name: lesson, in: query, description: "A lesson's code. Without one, the term's mean", schema: { type: string } }
        - { name: dryRun, in: query, description: Describe the file instead, schema: { type: boolean } }
      requestBody:
        required: true
        content:
          "*/*": {}
      responses:
        "200":
          description: The file, or with dryRun what it would hold
          headers:
            Recess-Unmatched: { description: How many couldn't be matched, schema: { type: integer } }
          content:
            "*/*": {}
            application/json:
              schema:
                type: object
                required: [system, extension, column, replaces, marked, blank, unmatched]
                properties:
                  system: { type: string, enum: [canvas, moodle, brightspace, blackboard, other] }
                  extension: { type: string }
                  column: { type: string }
                  replaces: { type: boolean }
                  marked: { type: integer }
                  blank: { type: array, items: { type: string } }
                  unmatched:
                    type: array
                    items:
                      type: object
                      required: [name, reason]
                      properties:
                        name: { type: string }
                        line: { type: integer }
                        reason: { type: string, enum: [notInClass, notInFile, unsure, noKey] }
        default: { $ref: "#/components/responses/Refusal" }
  /api/v1/seats/record:
    post:
      operationId: pupilsRecord
      summary: The term of the pupil whose seat code this is
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [seatCode], properties: { seatCode: { type: string } } }
      responses:
        "200":
          description: Their row alone, without lessons' codes or the class's means
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Term" }
        default: { $ref: "#/components/responses/Refusal" }
components:
  securitySchemes:
    token: { type: http, scheme: bearer, description: A member's or the host's token }
    playerKey: { type: http, scheme: bearer, description: "A player's key. A browser's cookie does as well" }
    creationKey: { type: http, scheme: bearer, description: "The hub's creation key, if it has one" }
    key: { type: http, scheme: bearer, description: A teacher's or helper's key. It is also the host's token of their rooms }
    cookie: { type: apiKey, in: cookie, name: recess_teacher, description: Counts only from the hub's own pages }
  parameters:
    Code: { name: code, in: path, required: true, schema: { type: string } }
    Player: { name: player, in: path, required: true, schema: { type: string } }
    Class: { name: class, in: path, required: true, schema: { type: string } }
    Pupil: { name: pupil, in: path, required: true, schema: { type: string } }
    Guests: { name: guests, in: query, description: Whether to include those not on the class list, schema: { type: boolean, default: true } }
    Lang: { name: lang, in: query, description: "The reader's language, such as de or es-MX. One that the hub lacks is English", schema: { type: string, default: en } }
    IdempotencyKey: { name: Idempotency-Key, in: header, description: Random; the same key and body get the same answer, schema: { type: string } }
  responses:
    PlayerKey:
      description: A profile, and the key to it
      content:
        application/json:
          schema: { type: object, required: [player, name, key] }
    Profile:
      description: The profile as it now is
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Profile" }
    Me:
      description: The browser's profile, if it has one
      content:
        application/json:
          schema: { type: object, properties: { profile: { $ref: "#/components/schemas/Profile" } } }
    Status:
      description: All is well
      content:
        application/json:
          schema: { type: object, required: [status], properties: { status: { type: string } } }
    Refusal:
      description: Nothing changed, unless the code is try_again
      content:
        application/json:
          schema:
            type: object
            required: [error]
            properties:
              error:
                type: object
                required: [code, message]
                properties: { code: { type: string }, message: { type: string } }
              details:
                description: With ambiguous_list, the question and the file as a table. See programmers/uploading-a-list.md
                type: object
                properties:
                  question:
                    description: The text, and each choice's label, has its key and args in the catalogue "roster" beside it. A label about columns has a list of them, as parts
                    type: object
                    required: [about, text, key, choices]
                  table: { type: object, required: [encoding, heading, columns, rows, more] }
    Seat:
      description: A seat, and the token that holds it
      content:
        application/json:
          schema:
            type: object
            required: [code, member, name, token]
            properties:
              code: { type: string }
              member: { type: string }
              name: { type: string }
              token: { type: string }
              date: { type: string, format: date, description: Of a daily puzzle }
  schemas:
    PlayerKey: { type: string, description: Makes a casual seat that player's. See programmers/players.md }
    Player:
      type: object
      required: [player, name, ratings]
      properties:
        ratings: { type: array, items: { type: object, required: [game, mode, rating, deviation, games] } }
    Profile:
      allOf:
        - $ref: "#/components/schemas/Player"
        - type: object
          required: [created, played, bests]
          properties:
            bests: { type: array, items: { type: object, required: [game, mode, by, score, millis, splits, at, watchId, table] } }
            daily: { $ref: "#/components/schemas/Streak" }
    Streak:
      type: object
      required: [date, millis, streak]
      properties: { date: { type: string }, millis: { type: integer }, streak: { type: integer } }
    PlayedGame:
      type: object
      required: [game, mode, watchId, table, at, seat, scores, result]
      properties:
        replay: { type: string, enum: [kept, expired, later] }
    Term:
      type: object
      required: [name, lessons, pupils]
      properties:
        name: { type: string }
        mean: { type: number }
        lessons:
          type: array
          items:
            type: object
            required: [title, created, format, marked, leftOut]
            properties:
              code: { type: string }
              title: { type: string }
              created: { type: integer }
              format: { type: string }
              marked: { type: boolean }
              leftOut: { type: boolean }
              damaged: { type: boolean }
              mean: { type: number }
        pupils:
          type: array
          items:
            type: object
            required: [pupil, name, marks, places, present, mean]
            properties:
              pupil: { type: string }
              name: { type: string }
              id: { type: string }
              email: { type: string }
              withdrawn: { type: boolean }
              marks: { type: array, items: { type: number, nullable: true } }
              places: { type: array, items: { type: integer, nullable: true } }
              present: { type: array, items: { type: boolean, nullable: true } }
              madeUp: { type: array, items: { type: integer } }
              mean: { type: number, nullable: true }
    Pick:
      type: object
      required: [game]
      properties:
        game: { type: string }
        options: { type: object, additionalProperties: true }
        fullMarks: { type: integer, minimum: 0, maximum: 1000000, description: The score that earns a mark of 100 }
    Plan:
      description: A lesson, of at most 15 KiB without its spaces. Its fields are those of Settings, so posting it to /rooms makes a room of it
      type: object
      required: [title, format, roundSeconds, plan]
      additionalProperties: false
      properties:
        title: { type: string, minLength: 1, maxLength: 100 }
        format: { type: string }
        roundSeconds: { type: integer }
        plan: { type: array, minItems: 1, maxItems: 64, items: { $ref: "#/components/schemas/Pick" } }
        teams: { type: integer }
        fullMarks: { type: integer }
        typedNames: { type: boolean }
        reactions: { type: boolean }
        enoughRounds: { type: boolean }
        final: { type: integer }
        finalGame: { $ref: "#/components/schemas/Pick" }
        bestOf: { type: integer }
        thirdPlace: { type: boolean }
    SavedPlan:
      type: object
      required: [id, lesson]
      properties:
        id: { type: string }
        lesson: { $ref: "#/components/schemas/Plan" }
    Settings:
      allOf:
        - $ref: "#/components/schemas/Pick"
        - type: object
          properties:
            format: { type: string, enum: [casual, ladder, same-deal, swiss, arena, knockout, homework], default: casual }
            due: { type: integer, format: int64, description: When homework is due in Unix milliseconds }
            attempts: { type: integer, minimum: 1, maximum: 10, default: 1 }
            public: { type: boolean, default: false }
            reactions: { type: boolean, default: true }
            rated: { type: boolean, description: Whether a casual room's games change ratings }
            rounds: { type: integer, minimum: 1, maximum: 64 }
            roundSeconds: { type: integer, minimum: 1, maximum: 7200 }
            plan: { type: array, items: { $ref: "#/components/schemas/Pick" } }
            enoughRounds: { type: boolean }
            final: { type: integer, minimum: 0, maximum: 256 }
            finalGame: { $ref: "#/components/schemas/Pick" }
            bestOf: { type: integer, enum: [1, 3, 5], default: 1 }
            thirdPlace: { type: boolean, default: false }
            teams: { type: integer, minimum: 0, maximum: 12 }
            typedNames: { type: boolean }
            openStandings: { type: boolean, default: false }
            event: { $ref: "#/components/schemas/EventSettings" }
            class: { type: string }
            classFrom: { type: object, required: [code, hostToken], properties: { code: { type: string }, hostToken: { type: string } } }
    Pupil:
      type: object
      properties:
        pupil: { type: string, readOnly: true, description: Their lasting id }
        name: { type: string }
        id: { type: string }
        email: { type: string }
        team: { type: string }
        withdrawn: { type: boolean }
        member: { type: string, readOnly: true }
        seatCode: { type: string, readOnly: true, minLength: 8, maxLength: 8 }
    ClassSummary:
      type: object
      required: [class, name, pupils, lessons]
      properties: { class: { type: string }, name: { type: string }, pupils: { type: integer }, lessons: { type: integer }, helping: { type: boolean } }
    Class:
      type: object
      required: [class, name, owner, pupils, lessons]
      properties:
        pupils: { type: array, items: { $ref: "#/components/schemas/Pupil" } }
        lessons: { type: array, items: { type: object, required: [code, title, created, over, leftOut] } }
    List:
      type: object
      required: [pupils, skipped, encoding, orderGuessed, changes, questions, guests, different]
      properties:
        class: { type: string }
        pupils: { type: array, items: { $ref: "#/components/schemas/Pupil" } }
        skipped:
          description: Each reason has its key and args in the catalogue "roster" beside it
          type: array
          items: { type: object, required: [line, text, reason, key] }
        encoding: { type: string }
        orderGuessed: { type: boolean }
        table: { type: object, required: [encoding, heading, columns, rows, more] }
        changes: { type: object, required: [added, changed, missing] }
        questions: { type: array, items: { type: object, required: [row, choices] } }
        guests: { type: array, items: { type: object, required: [row, guest, name, lesson, likely] } }
        different: { type: boolean }
    EventSettings:
      type: object
      properties:
        startsAt: { type: integer, format: int64, description: Unix milliseconds }
        closesAt: { type: integer, format: int64, description: Unix milliseconds }
        limit: { type: integer, minimum: 0 }
        divisions: { type: array, maxItems: 12, items: { type: string } }
        ownNames: { type: boolean }
        earlyCheckIn: { type: boolean }
    Entrant:
      type: object
      properties: { name: { type: string }, division: { type: string }, club: { type: string } }
    Entry:
      allOf:
        - $ref: "#/components/schemas/Entrant"
        - type: object
          required: [member, seatCode, name, shown, status]
          properties:
            status: { type: string, enum: [waiting, entered, checkedIn, withdrawn, removed] }
            waitingAt: { type: integer, minimum: 1 }
            seated: { type: boolean }
    Game:
      type: object
      required: [id, title, summary, page, minPlayers, maxPlayers, options, modes]
      properties:
        id: { type: string }
        title: { type: string }
        englishTitle: { type: string, description: Present if the title was translated }
        summary: { type: string }
        page: { type: string, description: "The path of the view.js that draws the game, which is a plain board if the game brings none." }
        minPlayers: { type: integer }
        maxPlayers: { type: integer }
        options:
          type: array
          items:
            type: object
            required: [name, label, kind]
            properties:
              name: { type: string }
              label: { type: string }
              kind: { type: string, enum: [choice, number, switch, text, list, data] }
              default: {}
              choices: { type: array, items: { type: object, required: [value, label], properties: { advanced: { type: boolean, description: "Forms fold this mode away." } } } }
              min: { type: integer }
              max: { type: integer }
              modes: { type: array, items: { type: string } }
        modes:
          type: array
          items: { type: object, required: [id, minPlayers, maxPlayers, luck, bots, formats] }
    Listing:
      type: object
      required: [code, watchId, game, format, phase, members, seats, watchers, moves]
      properties:
        code: { type: string }
        watchId: { type: string }
        game: { type: string }
        format: { type: string }
        phase: { type: string }
        members: { type: integer }
        seats: { type: integer }
        watchers: { type: integer }
        moves: { type: integer }
    Room:
      type: object
      required: [type, seq, epoch, now, watchId, game, format, phase, members, memberCount]
      properties:
        type: { type: string, enum: [room] }
        seq: { type: integer }
        epoch: { type: string }
        now: { type: integer }
        code: { type: string }
        watchId: { type: string }
        game: { type: string }
        format: { type: string }
        phase: { type: string, enum: [lobby, playing, paused, between, over] }
        you: { type: string }
        members: { type: array, items: { type: object, required: [id, name] } }
        memberCount: { type: integer }
    Table:
      type: object
      required: [type, seq, now, table, game, phase, players, names, scores]
      properties:
        type: { type: string, enum: [table] }
        seq: { type: integer }
        now: { type: integer }
        table: { type: string }
        game: { type: string }
        phase: { type: string, enum: [playing, paused, over] }
        players: { type: array, items: { type: string } }
        names: { type: array, items: { type: string } }
        scores: { type: array, items: { type: integer } }
        bots: { type: array, items: { type: integer } }
        view: { type: object }
        private: {}
        result: { type: object, required: [ranks, winners, reason, millis] }
