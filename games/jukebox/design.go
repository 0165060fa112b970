package jukebox

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"unicode/utf8"

	"example.com/recess/games"
	"example.com/recess/games/strictjson"
)

const (
	maxSwitches   = 16
	maxInlets     = 4
	maxPocket     = 3
	maxNameLength = 32
	maxTagLength  = 3
)

// A design is a machine as people write it.
type design struct {
	Inlets   []string                `json:"inlets"`
	Switches map[string]switchDesign `json:"switches"`
}

type switchDesign struct {
	Points string       `json:"points"`
	Left   pocketDesign `json:"left"`
	Right  pocketDesign `json:"right"`
}

type pocketDesign struct {
	Size int    `json:"size"`
	To   string `json:"to"`
}

func (s switchDesign) pockets() [2]pocketDesign { return [2]pocketDesign{s.Left, s.Right} }

func (d design) names() []string { return slices.Sorted(maps.Keys(d.Switches)) }

// hasLongNames reports whether any name is more than a tag. Players are shown names, so it could be a message.
func (d design) hasLongNames() bool {
	return slices.ContainsFunc(d.names(), func(name string) bool { return len(name) > maxTagLength })
}

// parseDesign reads the switches one by one, so that an error can name the one at fault.
func parseDesign(data []byte) (design, error) {
	var outline struct {
		Inlets   []string                   `json:"inlets"`
		Switches map[string]json.RawMessage `json:"switches"`
	}
	if err := strictjson.Decode(data, &outline); err != nil {
		return design{}, badMachine("badMachine.unreadable", strictjson.Args("reason", err))
	}
	d := design{Inlets: outline.Inlets, Switches: map[string]switchDesign{}}
	for _, name := range slices.Sorted(maps.Keys(outline.Switches)) {
		s := switchDesign{Points: sideNames[left]}
		if err := strictjson.Decode(outline.Switches[name], &s); err != nil {
			args := strictjson.Args("reason", err)
			args["name"] = quoted(name)
			return design{}, badMachine("badMachine.unreadableSwitch", args)
		}
		d.Switches[name] = s
	}
	return d, nil
}

// check says, by name, what is wrong with the design.
func (d design) check() error {
	if n := len(d.Switches); n < 1 || n > maxSwitches {
		return badMachine("badMachine.switchCount", games.Args{"most": maxSwitches, "given": n})
	}
	if n := len(d.Inlets); n < 1 || n > maxInlets {
		return badMachine("badMachine.inletCount", games.Args{"most": maxInlets, "given": n})
	}
	names := d.names()
	for _, name := range names {
		if err := d.checkSwitch(name); err != nil {
			return err
		}
	}
	reached := map[string]bool{}
	for _, inlet := range d.Inlets {
		if _, ok := d.Switches[inlet]; !ok {
			return badMachine("badMachine.inlet", games.Args{"name": quoted(inlet)})
		}
		if err := d.explore(inlet, nil, reached); err != nil {
			return err
		}
	}
	for _, name := range names {
		if !reached[name] {
			return badMachine("badMachine.unreachable", games.Args{"name": quoted(name)})
		}
	}
	return nil
}

func (d design) checkSwitch(name string) error {
	s := d.Switches[name]
	switch {
	case name == "" || utf8.RuneCountInString(name) > maxNameLength:
		return badMachine("badMachine.nameLength", games.Args{"name": quoted(name), "most": maxNameLength})
	case isBucket(name):
		return badMachine("badMachine.bucketName", games.Args{"name": quoted(name)})
	case !slices.Contains(sideNames[:], s.Points):
		return badMachine("badMachine.points", games.Args{"name": quoted(name), "given": quoted(s.Points)})
	}
	for side, pocket := range s.pockets() {
		if pocket.Size < 1 || pocket.Size > maxPocket {
			return badMachine("badMachine.size."+sideNames[side], games.Args{"name": quoted(name), "most": maxPocket, "given": pocket.Size})
		}
		if _, ok := d.Switches[pocket.To]; !ok && !isBucket(pocket.To) {
			return badMachine("badMachine.tube."+sideNames[side], games.Args{"name": quoted(name), "given": quoted(pocket.To)})
		}
	}
	return nil
}

// explore marks all that lies below name as reached, unless a tube leads back into the trail above it.
func (d design) explore(name string, trail []string, reached map[string]bool) error {
	if start := slices.Index(trail, name); start >= 0 {
		return badMachine("badMachine.loop", games.Args{"names": fmt.Sprintf("%q", trail[start:])})
	}
	if isBucket(name) || reached[name] {
		return nil
	}
	reached[name] = true
	for _, pocket := range d.Switches[name].pockets() {
		if err := d.explore(pocket.To, append(trail, name), reached); err != nil {
			return err
		}
	}
	return nil
}

func badMachine(key string, args games.Args) error { return words.Refuse("bad_option", key, args) }

func quoted(name string) string { return fmt.Sprintf("%.40q", name) }

func isBucket(name string) bool { return slices.Contains(colourNames[:], name) }
