// Centrifuge is a relay on the Centrifuge library: each move is published to the room's channel as
// a message of a given size.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	_ "net/http/pprof" // the benchmark reads the heap's size
	"strings"
	"time"

	"github.com/centrifugal/centrifuge"
)

// envelope is about what Centrifuge wraps a message in.
const envelope = len(`{"push":{"channel":"r100","pub":{"data":{"view":"","turns":10},"offset":10}}}`)

func main() {
	redis := flag.String("redis", "", "Redis's address; with it, messages go through Redis and are kept in its history")
	size := flag.Int("size", 0, "the bytes in a frame")
	tuned := flag.Bool("tuned", false, "spend the least memory on a connection")
	flag.Parse()
	log.Fatal(serve(*redis, *size, *tuned))
}

func serve(redis string, size int, tuned bool) error {
	node, err := centrifuge.New(centrifuge.Config{})
	if err != nil {
		return err
	}
	var options []centrifuge.PublishOption
	if redis != "" {
		if err := useRedis(node, redis); err != nil {
			return err
		}
		options = append(options, centrifuge.WithHistory(100, time.Hour))
	}
	node.OnConnecting(func(_ context.Context, e centrifuge.ConnectEvent) (centrifuge.ConnectReply, error) {
		// The client gives its room as its name, and is subscribed without a second round trip.
		reply := centrifuge.ConnectReply{
			Credentials:   &centrifuge.Credentials{},
			Subscriptions: map[string]centrifuge.SubscribeOptions{e.Name: {}},
		}
		if tuned {
			reply.WriteDelay, reply.WriteWithTimer = time.Millisecond, true
		}
		return reply, nil
	})
	padding := strings.Repeat("x", max(0, size-envelope))
	node.OnConnect(func(client *centrifuge.Client) {
		client.OnPublish(func(e centrifuge.PublishEvent, done centrifuge.PublishCallback) {
			message := fmt.Appendf(nil, `{"view":"%s","turns":%s}`, padding, e.Data)
			result, err := node.Publish(e.Channel, message, options...)
			done(centrifuge.PublishReply{Result: &result}, err)
		})
	})
	if err := node.Run(); err != nil {
		return err
	}

	var sockets centrifuge.WebsocketConfig
	if tuned {
		sockets = centrifuge.WebsocketConfig{
			ReadBufferSize: 512, UseWriteBufferPool: true, ProcessCommandsOffReadLoop: true,
		}
	}
	http.Handle("/ws", centrifuge.NewWebsocketHandler(node, sockets))
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	fmt.Println("Listening on", listener.Addr())
	return http.Serve(listener, nil)
}

func useRedis(node *centrifuge.Node, address string) error {
	shard, err := centrifuge.NewRedisShard(node, centrifuge.RedisShardConfig{Address: address})
	if err != nil {
		return err
	}
	broker, err := centrifuge.NewRedisBroker(node, centrifuge.RedisBrokerConfig{Shards: []*centrifuge.RedisShard{shard}})
	if err != nil {
		return err
	}
	node.SetBroker(broker)
	return nil
}
