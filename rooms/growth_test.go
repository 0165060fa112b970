package rooms_test

import (
	"crypto/rand"
	"fmt"
	"strconv"
	"testing"
	"time"

	"example.com/recess/classes"
	"example.com/recess/games"
	"example.com/recess/internal/store/stores"
	"example.com/recess/internal/testkit/growth"
	"example.com/recess/internal/testkit/testgame"
	"example.com/recess/rooms"
)

// BenchmarkGrowth gives figures of docs/operators/growth.md.
func BenchmarkGrowth(b *testing.B) {
	b.Run("rooms", func(b *testing.B) { growth.OnBothStores(b, 300, keptRooms) })
	b.Run("public", func(b *testing.B) { growth.OnBothStores(b, 100, publicRooms) })
	b.Run("members", func(b *testing.B) { growth.OnBothStores(b, 200, swissOfMembers) })
	b.Run("pupils", func(b *testing.B) { growth.OnBothStores(b, 200, classOfPupils) })
	b.Run("entries", func(b *testing.B) { growth.OnBothStores(b, 2000, logOfEntries) })
	b.Run("classes", func(b *testing.B) { growth.OnBothStores(b, 15, teacherOfClasses) })
	b.Run("lessons", func(b *testing.B) { growth.OnBothStores(b, 40, classWithLessons) })
	b.Run("solvers", func(b *testing.B) { growth.OnBothStores(b, 500, dailySolvers) })
}

// keptRooms are competitions that nobody is using, a tenth of them with a class that is nobody's.
func keptRooms(b *testing.B, where stores.Config, size int) []growth.Op {
	s, made := openSite(b, where), make([]rooms.Created, size)
	growth.Fill(size, func(i int) {
		if made[i] = s.create(ladder); i >= size-size/10 {
			must(s.upload(hostOf(made[i]), listOf(3)))
		}
	})
	s.restart()
	var room rooms.Created
	next := func() { room, made = made[0], made[1:] }
	return []growth.Op{
		{Name: "create", Do: func() { s.create(ladder) }},
		{Name: "open", Before: next, Do: func() { s.read(hostOf(room)) }},
		{Name: "join", Before: next, Do: func() { s.join(room, rooms.Joiner{}) }},
		{Name: "delete", Before: next, Do: func() { must(0, s.Deleter.Delete(b.Context(), hostOf(room), false)) }},
		{Name: "sweep-classes", Do: func() { s.Sweep(b.Context()) }},
		{Name: "export", Do: s.export},
		{Name: "start-up", Before: s.stop, Do: s.start},
	}
}

// publicRooms each have someone in them.
func publicRooms(b *testing.B, where stores.Config, size int) []growth.Op {
	s := openSite(b, where)
	growth.Fill(size, func(int) { s.join(s.create(`{"game":"count","public":true}`), rooms.Joiner{}) })
	pair := func() {
		ask := func() rooms.Seat { return must(s.Queue.Join(b.Context(), rooms.Caller{}, "count", "")) }
		for _, seat := range []rooms.Seat{ask(), ask()} {
			s.add(rooms.Caller{Room: seat.Code, Token: seat.Token}, "t1", 0)
		}
	}
	list := func() {
		if listed := len(must(s.PublicRooms(b.Context()))); listed != 100 {
			panic(fmt.Sprint(listed, " rooms are listed"))
		}
	}
	return []growth.Op{
		{Name: "list-afresh", Before: func() { time.Sleep(time.Second) }, Do: list},
		{Name: "list", Before: list, Do: list},
		{Name: "queue", Do: pair},
	}
}

// swissOfMembers plays a round for each turn of "round", and the rest look at the results.
func swissOfMembers(b *testing.B, where stores.Config, size int) []growth.Op {
	s := openSite(b, where)
	var room rooms.Created
	var players []rooms.Caller
	joinAll := func() {
		players = make([]rooms.Caller, size)
		growth.Fill(size, func(i int) {
			seat := must(s.Members.Join(b.Context(), rooms.Caller{Room: room.Code}, rooms.Joiner{Name: fmt.Sprint("Player ", i)}))
			players[must(strconv.Atoi(seat.Member[1:]))-1] = rooms.Caller{Room: room.Code, Token: seat.Token}
		})
	}
	playRound := func() {
		s.give(room, `"type":"start"`)
		rounds := s.console(room).Rounds
		tables := rounds[len(rounds)-1].Tables
		growth.Fill(len(tables), func(i int) {
			s.add(players[must(strconv.Atoi(tables[i].Players[0][1:]))-1], tables[i].Table, testgame.Goal)
		})
	}
	newSwiss := func() { room = s.create(`{"game":"count","format":"swiss","rounds":3,"openStandings":true}`) }
	standings := func() { must(s.Standings.Page(b.Context(), rooms.Caller{Room: room.WatchID}, rooms.StandingsQuery{})) }
	newSwiss()
	joinAll()
	playRound()
	return []growth.Op{
		{Name: "view", Do: func() { s.read(players[0]) }},
		{Name: "standings", Do: standings},
		{Name: "console", Do: func() { s.console(room) }},
		{Name: "results", Do: func() { s.results(hostOf(room)) }},
		{Name: "open", Before: s.restart, Do: func() { s.read(hostOf(room)) }},
		{Name: "all-join", Before: newSwiss, Do: joinAll},
		{Name: "round", Before: func() { newSwiss(); joinAll(); playRound() }, Do: playRound},
	}
}

// classOfPupils has one lesson, which they are about to join.
func classOfPupils(b *testing.B, where stores.Config, size int) []growth.Op {
	s := openSite(b, where)
	teacher := s.newTeacher()
	class, other := s.newClass(teacher), ""
	cards, lesson := s.enrol(teacher, class, size), s.newLesson(teacher, class)
	return []growth.Op{
		{Name: "card", Before: func() { cards = cards[:len(cards)-1] }, Do: func() {
			must(s.roomFor(cards[len(cards)-1]))
			s.read(s.join(lesson, rooms.Joiner{SeatCode: cards[len(cards)-1]}))
		}},
		{Name: "console", Do: func() { s.console(lesson) }},
		{Name: "add-pupil", Do: func() {
			must(s.classes.Pupils.Add(b.Context(), s.class(teacher, class), classes.Edit{Name: new(rand.Text())}))
		}},
		{Name: "same-list", Do: func() { s.enrol(teacher, class, size) }},
		{Name: "new-lesson", Do: func() { s.newLesson(teacher, class) }},
		{Name: "first-list", Before: func() { other = s.newClass(teacher) }, Do: func() { s.enrol(teacher, other, size) }},
	}
}

// logOfEntries is one long game of four.
func logOfEntries(b *testing.B, where stores.Config, size int) []growth.Op {
	s := openSite(b, where)
	room := s.create(`{"game":"count"}`)
	var players [4]rooms.Caller
	for i := range players {
		players[i] = s.join(room, rooms.Joiner{})
	}
	s.give(room, `"type":"start"`)
	growth.Fill(size, func(i int) { s.add(players[i%len(players)], "t1", 0) })
	return []growth.Op{
		{Name: "move", Do: func() { s.add(players[0], "t1", 0) }},
		{Name: "open", Before: s.restart, Do: func() { s.read(hostOf(room)) }},
		{Name: "export", Do: s.export},
	}
}

// teacherOfClasses has 30 pupils and one lesson in each.
func teacherOfClasses(b *testing.B, where stores.Config, size int) []growth.Op {
	s := openSite(b, where)
	teacher, ids := s.newTeacher(), make([]string, size)
	growth.Fill(size, func(i int) {
		ids[i] = s.newClass(teacher)
		s.enrol(teacher, ids[i], 30)
		s.newLesson(teacher, ids[i])
	})
	s.restart()
	return []growth.Op{
		{Name: "show", Do: func() { must(s.classes.Classes.Show(b.Context(), s.class(teacher, ids[0]))) }},
		{Name: "list", Do: func() { must(s.classes.Classes.List(b.Context(), teacher)) }},
		{Name: "export", Do: s.export},
		{Name: "create", Do: func() { s.newClass(teacher) }},
	}
}

// classWithLessons has 30 pupils, and has finished all but the last.
func classWithLessons(b *testing.B, where stores.Config, size int) []growth.Op {
	s := openSite(b, where)
	teacher := s.newTeacher()
	class := s.newClass(teacher)
	cards := s.enrol(teacher, class, 30)
	for range size - 1 {
		lesson := s.newLesson(teacher, class)
		s.join(lesson, rooms.Joiner{SeatCode: cards[0]})
		s.give(lesson, `"type":"start"`)
		s.give(lesson, `"type":"finish","keepRound":true`)
		s.console(lesson)
	}
	s.restart()
	lesson := s.newLesson(teacher, class)
	return []growth.Op{
		{Name: "card", Before: func() { cards = cards[1:] }, Do: func() {
			must(s.roomFor(cards[0]))
			s.read(s.join(lesson, rooms.Joiner{SeatCode: cards[0]}))
		}},
		{Name: "console", Do: func() { s.console(lesson) }},
		{Name: "show", Do: func() { must(s.classes.Classes.Show(b.Context(), s.class(teacher, class))) }},
		{Name: "list", Do: func() { must(s.classes.Teachers.Lessons(b.Context(), teacher)) }},
		{Name: "same-list", Do: func() { s.enrol(teacher, class, 30) }},
		{Name: "new-lesson", Do: func() { s.newLesson(teacher, class) }},
	}
}

// dailySolvers have each had their time counted.
func dailySolvers(b *testing.B, where stores.Config, size int) []growth.Op {
	s := openSite(b, where)
	count := func(i int) { must(0, s.CountDailyTime(b.Context(), rand.Text(), games.Millis(1+i))) }
	growth.Fill(size, count)
	return []growth.Op{
		{Name: "start", Do: func() { must(s.Daily.Start(b.Context(), rooms.Caller{}, 0)) }},
		{Name: "median", Do: func() { count(size / 2) }},
	}
}
