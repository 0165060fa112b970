package redisstore

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"strings"

	"github.com/redis/go-redis/v9"

	"example.com/recess/rooms/internal/store"
	"example.com/recess/rooms/internal/store/internal/chain"
)

var (
	//go:embed lua
	luaFiles embed.FS
	//go:embed lua/common.lua
	commonLua string

	appendScript      = loadScript("append")
	headsScript       = loadScript("heads")
	readScript        = loadScript("read")
	createScript      = loadScript("create")
	stageScript       = loadScript("stage")
	restoreScript     = loadScript("restore")
	deleteScript      = loadScript("delete")
	setBesideScript   = loadScript("set_beside")
	getBesideScript   = loadScript("get_beside")
	eraseBesideScript = loadScript("erase_beside")
	putIfAbsentScript = loadScript("put_if_absent")
	indexScript       = loadScript("index")
	indexedScript     = loadScript("indexed")
	pingScript        = loadScript("ping")
	rightsScript      = loadScript("rights")
)

// refusals are the negative numbers that scripts return, as common.lua names them.
var refusals = map[int64]error{-1: store.ErrNotFound, -2: store.ErrExists, -3: store.ErrMoved, -4: chain.ErrMalformed}

var errOddReply = errors.New("a script's reply has the wrong shape")

// loadScript puts common.lua after a script's first line, which holds its flags.
func loadScript(name string) *redis.Script {
	source, err := luaFiles.ReadFile("lua/" + name + ".lua")
	if err != nil {
		panic(err)
	}
	flags, body, _ := strings.Cut(strings.ReplaceAll(string(source), "\r\n", "\n"), "\n")
	return redis.NewScript(flags + "\n" + commonLua + body)
}

// run runs a script by itself, outside any batch.
func (s *Store) run(ctx context.Context, script *redis.Script, keys []string, args ...any) (any, error) {
	return s.do(ctx, func(ctx context.Context) *redis.Cmd { return script.Run(ctx, s.client, keys, args...) })
}

// command runs a command by itself.
func (s *Store) command(ctx context.Context, args ...any) (any, error) {
	return s.do(ctx, func(ctx context.Context) *redis.Cmd { return s.client.Do(ctx, args...) })
}

func (s *Store) do(ctx context.Context, send func(context.Context) *redis.Cmd) (any, error) {
	ctx, cancel := context.WithTimeout(ctx, s.timeout)
	defer cancel()
	reply, err := send(ctx).Result()
	if err != nil {
		return nil, translate(err)
	}
	return reply, refusal(reply)
}

func refusal(reply any) error {
	if code, ok := reply.(int64); ok && code < 0 {
		return refusals[code]
	}
	return nil
}

func translate(err error) error {
	switch {
	case errors.Is(err, redis.Nil):
		return store.ErrNotFound
	case redis.IsOOMError(err):
		return fmt.Errorf("%w: give Redis more memory (maxmemory)", store.ErrFull)
	case redis.HasErrorPrefix(err, "MISCONF"):
		return fmt.Errorf("%w: Redis can't write to its disk, so free some space there", store.ErrFull)
	}
	return fmt.Errorf("ask Redis: %w", err)
}

// asList returns a reply's elements, or none if it isn't a list.
func asList(reply any) []any {
	list, _ := reply.([]any)
	return list
}

func asText(reply any) string {
	text, _ := reply.(string)
	return text
}

// asMap reads a list of fields and values.
func asMap(reply any) map[string][]byte {
	values := map[string][]byte{}
	for list := asList(reply); len(list) >= 2; list = list[2:] {
		values[asText(list[0])] = []byte(asText(list[1]))
	}
	return values
}

func asHead(reply any) (store.Head, error) {
	fields := asList(reply)
	if len(fields) != 3 {
		return store.Head{}, errOddReply
	}
	seq, _ := fields[0].(int64)
	now, _ := fields[2].(int64)
	return store.Head{Seq: store.Seq(seq), Hash: asText(fields[1]), Now: now}, nil
}
