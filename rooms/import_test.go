package rooms_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"math/rand/v2"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"example.com/recess/internal/store"
	"example.com/recess/internal/store/hashes"
	"example.com/recess/internal/store/stores"
	"example.com/recess/rooms"
	"example.com/recess/rooms/internal/live"
	"example.com/recess/rooms/internal/state"
)

func keptBackup() string { return string(unzipped("testdata/v1/embedded.school.export.gz")) }

// endless repeats its text.
type endless string

func (e endless) Read(p []byte) (int, error) {
	return copy(p, strings.Repeat(string(e), len(p)/len(e))), nil
}

func TestABackupIsImportedHoweverItWasSavedOrRefusedWithTheCause(test *testing.T) {
	backup, t := keptBackup(), newTrial(test, storeKinds[0])
	t.config.MaxLog, t.config.MaxLogBytes = 1000, 1<<20
	text := func(parts ...string) io.Reader { return strings.NewReader(strings.Join(parts, "")) }
	const header = `{"recessBackup":1}`
	for name, c := range map[string]struct {
		file  io.Reader
		cause string
	}{
		"with a BOM and CRLF": {text("\ufeff", strings.ReplaceAll(backup, "\n", "\r\n")), ""},
		"in UTF-16":           {text(must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(backup))), ""},
		"twice over":          {text(backup, backup), "one backup at a time"},
		"with a changed log":  {text(strings.Replace(backup, "fire drill", "fire trill", 1)), "was changed"},
		"with a broken list":  {text(strings.Replace(backup, `\"Ada Okafor\"`, `Ada`, 1)), "class list is damaged"},
		"endless":             {endless(" "), "isn't a backup"},
		"an endless room":     {io.MultiReader(text(header, `{"room":"`), endless("A")), "--max-log"},
		"of empty entries":    {text(header, `{"entries":[{},{}]}`), "lacks its time or its hash"},
	} {
		t.empty()
		added, _, err := t.s.Backups.Import(t.Context(), c.file)
		if c.cause == "" && (err != nil || added != 4 || t.stored("李明") != 2) || c.cause != "" && (err == nil || !strings.Contains(err.Error(), c.cause)) {
			t.Errorf("%s: %d rooms were added, and the error is %v", name, added, err)
		}
	}
}

func TestARoomThatCannotBeImportedHoldsUpNothingElse(t *testing.T) {
	ctx := t.Context()
	from, to := openHub(t, stores.Config{Data: t.TempDir()}, rooms.Config{}), openHub(t, stores.Config{Data: t.TempDir()}, rooms.Config{})
	_, _, err := from.Backups.Import(ctx, strings.NewReader(keptBackup()))
	must(0, errors.Join(err, from.store.Put(ctx, "lasting", []byte("kept"), store.Forever)))
	var backup strings.Builder
	must(from.Backups.Export(ctx, &backup))

	added, _, err := to.Backups.Import(ctx, strings.NewReader(strings.Replace(backup.String(), `"hash":"`, `"hash":"0`, 1)))
	if record, _ := to.store.Get(ctx, "lasting"); added != 3 || string(record) != "kept" || !errors.Is(err, state.ErrDamaged) {
		t.Errorf("%d rooms were added, the record is %q, and the error is %v", added, record, err)
	}
	if added, _, err = to.Backups.Import(ctx, strings.NewReader(backup.String())); added != 1 || err != nil {
		t.Errorf("a sound backup then added %d rooms: %v", added, err)
	}
}

func TestABackupHoldsWhatLastsAndReplacesNothing(t *testing.T) {
	ctx := t.Context()
	from, to := openHub(t, stores.Config{Data: t.TempDir()}, rooms.Config{}), openHub(t, stores.Config{Data: t.TempDir()}, rooms.Config{KeepCasual: time.Hour, KeepCompetition: time.Hour})
	_, _, err := from.Backups.Import(ctx, strings.NewReader(keptBackup()))
	must(0, errors.Join(err,
		from.store.Put(ctx, "lasting", []byte("\xff"), store.Forever),
		from.store.Put(ctx, "changed", []byte("old"), store.Forever),
		from.store.Put(ctx, "brief", []byte("brief"), time.Hour),
		from.store.Index(ctx, "index", "lasting", []byte{}, store.Forever),
		from.store.Index(ctx, "index", "changed", []byte("old"), store.Forever),
		to.store.Put(ctx, "changed", []byte("new"), store.Forever),
		to.store.Index(ctx, "index", "changed", []byte("new"), store.Forever),
	))
	var backup bytes.Buffer
	must(from.Backups.Export(ctx, &backup))
	_, _, err = to.Backups.Import(ctx, &backup)
	must(0, err)

	got := must(to.store.Indexed(ctx, "index"))
	for _, key := range []string{"lasting", "changed", "brief"} {
		got["record "+key], _ = to.store.Get(ctx, key)
	}
	want := map[string][]byte{"lasting": {}, "changed": []byte("new"), "record lasting": []byte("\xff"), "record changed": []byte("new"), "record brief": nil}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	for code, err := range from.store.Rooms(ctx) {
		if keep := must(to.store.KeptFor(ctx, must(code, err))); keep != store.Forever {
			t.Errorf("%s was kept for ever, and now for %v", code, keep)
		}
	}
}

// rehashed makes a changed backup's hashes fit, so that the change reaches the rules.
func rehashed(backup []byte) []byte {
	var out bytes.Buffer
	for text := range bytes.Lines(backup) {
		var line rooms.BackupLine
		if json.Unmarshal(text, &line) != nil {
			out.Write(text)
			continue
		}
		var log []store.Entry
		for i, entry := range line.Entries {
			log = hashes.Append(log, entry.Time, []byte(entry.Data))
			line.Entries[i].Time, line.Entries[i].Hash = log[i].Time, log[i].Hash
		}
		must(0, json.NewEncoder(&out).Encode(line))
	}
	return out.Bytes()
}

// FuzzImport wants every room that is imported to open. Its seeds are a backup with one value changed.
func FuzzImport(f *testing.F) {
	lines, random := strings.SplitAfter(keptBackup(), "\n"), rand.New(rand.NewPCG(1, 1))
	values := regexp.MustCompile(`-?\b\d+\b|true|\\"[\w-]+\\"`)
	others := []string{"0", "-1", "1", "99", "9223372036854775807", "null", `\"\"`, `\"casual\"`, `\"join\"`, `\"war\"`, "{}", "[]"}
	for range 150 {
		line := lines[1+random.IntN(4)]
		places := values.FindAllStringIndex(line, -1)
		at := places[random.IntN(1+random.IntN(len(places)))]
		f.Add([]byte(lines[0] + line[:at[0]] + others[random.IntN(len(others))] + line[at[1]:] + `{"rooms":1}`))
	}
	s := openHub(f, stores.Config{Data: f.TempDir()}, rooms.Config{MaxLog: 10_000, MaxLogBytes: 1 << 20})
	f.Fuzz(func(t *testing.T, backup []byte) {
		added, _, err := s.Backups.Import(t.Context(), bytes.NewReader(rehashed(backup)))
		for code, err := range s.store.Rooms(t.Context()) {
			must(0, err)
			added--
			room := state.New(s.Catalog())
			must(live.ReadLog(t.Context(), s.store, code, live.Position{}, func(entry store.Entry) error { return failed(room.Apply(entry)) }))
			must(s.ReportMembers(t.Context(), room))
			room.View(state.Host)
			must(0, s.store.Delete(t.Context(), code))
		}
		if added != 0 {
			t.Errorf("the count of rooms added is out by %d: %v", added, err)
		}
	})
}
