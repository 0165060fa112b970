package names

import "strings"

// No word speaks of looks, size or wits in a way that could be turned on a child. No adjective is a common
// given name, since whatever looks like an alias is translated. The lists' lengths share no factor, so counting
// up visits every pair, and changes both words at each step.
var (
	adjectives = strings.Fields(`
		Agile Alert Arctic Astral Azure Bold Bouncy Brave Breezy Bright Brisk Calm Cheery Clever Cobalt
		Comet Copper Cosy Cosmic Crimson Curious Dancing Dapper Daring Dashing Eager Electric Emerald
		Epic Fearless Festive Flying Friendly Frosty Gallant Gentle Gliding Glowing Golden Happy Heroic
		Honest Indigo Jazzy Jolly Joyful Keen Kind Lively Loyal Lucky Lunar Magic Merry Mighty Minty Musical
		Neon Nimble Noble Plucky Polar Quick Radiant Rapid Royal Silver Snowy Solar Speedy Starry Super Swift`)
	animals = strings.Fields(`
		Alpaca Antelope Axolotl Badger Bison Bobcat Caribou Cheetah Condor Coyote Crane Cricket Dolphin
		Dove Dragon Eagle Egret Elk Falcon Finch Firefly Flamingo Fox Gazelle Gecko Griffin Hare Hawk
		Hedgehog Heron Ibex Ibis Iguana Impala Jaguar Kestrel Koala Lark Lemur Leopard Lion Llama Lynx
		Macaw Marlin Meerkat Moose Narwhal Ocelot Octopus Orca Osprey Otter Owl Panda Panther Parrot
		Pelican Penguin Phoenix Puffin Puma Quokka Raven Robin Salmon Sparrow Tiger Toucan Turtle Wolf
		Wombat Wren Zebra`)
)

// Alias returns a friendly two-word name. Any 5,000 consecutive numbers get different ones.
func Alias(n uint64) string {
	return adjectives[n%uint64(len(adjectives))] + " " + animals[n%uint64(len(animals))]
}
