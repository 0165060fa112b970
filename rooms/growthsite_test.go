package rooms_test

import (
	"crypto/rand"
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"example.com/recess/classes"
	"example.com/recess/internal/catalog"
	"example.com/recess/internal/store/stores"
	"example.com/recess/internal/testkit/testgame"
	"example.com/recess/rooms"
)

// A site is a hub in which nobody goes away, and which can be restarted.
type site struct {
	*hub
	b     *testing.B
	where stores.Config
}

func openSite(b *testing.B, where stores.Config) *site {
	s := &site{b: b, where: where}
	s.start()
	return s
}

func (s *site) start() {
	s.hub = openHub(s.b, s.where, rooms.Config{
		Games: append(catalog.All(), testgame.Game{}), NoAddressLimits: true, AwayAfter: time.Hour, IdleAfter: time.Hour,
	})
}

func (s *site) stop()    { s.shutDown() }
func (s *site) restart() { s.stop(); s.start() }

func (s *site) join(room rooms.Created, as rooms.Joiner) rooms.Caller {
	return rooms.Caller{Room: room.Code, Token: must(s.Members.Join(s.b.Context(), rooms.Caller{Room: room.Code}, as)).Token}
}

// add moves in the test game, in which testgame.Goal wins.
func (s *site) add(player rooms.Caller, table string, points int) {
	must(s.Clients.Command(s.b.Context(), player, fmt.Appendf(nil, `{"id":%q,"type":"move","table":%q,"move":{"add":%d}}`, rand.Text(), table, points)))
}

func (s *site) console(room rooms.Created) rooms.Report {
	return must(s.Hosts.Console(s.b.Context(), hostOf(room)))
}

func (s *site) export() { must(s.Backups.Export(s.b.Context(), io.Discard)) }

func (s *site) newTeacher() rooms.Caller {
	return rooms.Caller{Token: must(s.classes.Teachers.Create(s.b.Context(), rooms.Caller{})).Key}
}

// newClass returns a class's id.
func (s *site) newClass(teacher rooms.Caller) string {
	return must(s.classes.Classes.Create(s.b.Context(), teacher, must(s.classes.Access.Teacher(s.b.Context(), teacher)), "7B")).ID
}

func (s *site) class(teacher rooms.Caller, id string) classes.Opened {
	return must(s.classes.Classes.Open(s.b.Context(), teacher, id))
}

// enrol uploads a list, and returns the cards' codes.
func (s *site) enrol(teacher rooms.Caller, id string, count int) (cards []string) {
	for _, pupil := range must(s.classes.Lists.Upload(s.b.Context(), s.class(teacher, id), classes.File{Data: []byte(listOf(count))})).Pupils {
		cards = append(cards, pupil.SeatCode)
	}
	return cards
}

func listOf(count int) string {
	var list strings.Builder
	list.WriteString("Name,ID,Email\n")
	for i := range count {
		fmt.Fprintf(&list, "Ada Oka%c%c%c,%d,pupil%[4]d@school.example\n", 'a'+i%26, 'a'+i/26%26, 'a'+i/676, 100000+i)
	}
	return list.String()
}

func (s *site) newLesson(teacher rooms.Caller, class string) rooms.Created {
	return must(s.Creator.Create(s.b.Context(), teacher, newRoom(`{"game":"count","format":"same-deal","rounds":1,"class":"`+class+`"}`)))
}
