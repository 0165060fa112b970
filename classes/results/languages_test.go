package results

import (
	"bytes"
	"io"
	"io/fs"
	"path"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/recess/classes/roster"
	"example.com/recess/internal/locale"
)

func TestADownloadInAnyLanguageReadsBackAsAClassList(t *testing.T) {
	class := []roster.Pupil{
		{Name: "Ada Okafor", ID: "00417", Email: "ada@school.example", Team: "Red"},
		{Name: "Jörg Lindqvist", ID: "00418", Email: "jorg@school.example", Team: "Blue"},
		{Name: "Lina Nasser", ID: "00419", Email: "lina@school.example", Team: "Red"},
		{Name: "Sam Yamashita", ID: "00420", Email: "sam@school.example", Team: "Blue"},
	}
	catalogues, _ := fs.Glob(files, "words/*.json")
	for _, catalogue := range catalogues {
		language := locale.Locale(strings.TrimSuffix(path.Base(catalogue), ".json"))
		sheet := Sheet{Rounds: []Round{{Game: "SET", FullMarks: 6}}, Record: sample.Record}
		term := Term{Locale: language, Lessons: []Lesson{{Title: "Patterns", Marked: true}}}
		for i, pupil := range class {
			mark := new(90.5 - float64(i))
			sheet.Rows = append(sheet.Rows, Row{
				Name: pupil.Name, ID: pupil.ID, Email: pupil.Email, Team: pupil.Team, Alias: []string{"Bold Otter", "Calm Owl", "Kind Fox", "Epic Lion"}[i],
				Rank: i + 1, Points: *mark, Mark: mark, Rounds: []*float64{mark}, Marks: []*float64{mark},
			})
			term.Pupils = append(term.Pupils, TermPupil{
				Name: pupil.Name, ID: pupil.ID, Email: pupil.Email, Marks: []*float64{mark}, Places: []*int{nil}, Present: []*bool{new(true)}, Mean: mark,
			})
		}
		sheet.Translate(language, nil)
		for name, write := range map[string]func(io.Writer) error{
			"results.csv":  func(w io.Writer) error { return WriteCSV(w, sheet) },
			"results.xlsx": func(w io.Writer) error { return WriteXLSX(w, sheet) },
			"term.csv":     func(w io.Writer) error { return WriteTermCSV(w, term) },
			"term.xlsx":    func(w io.Writer) error { return WriteTermXLSX(w, term) },
		} {
			t.Run(string(language)+"/"+name, func(t *testing.T) {
				var file bytes.Buffer
				if err := write(&file); err != nil {
					t.Fatal(err)
				}
				list, err := roster.Read(t.Context(), file.Bytes(), roster.Options{})
				if err != nil {
					t.Fatal(err)
				}
				var got []roster.Pupil
				for i, pupil := range list.Pupils {
					if strings.HasPrefix(name, "term") && pupil.Team == "" {
						pupil.Team = class[i].Team // A term has no teams.
					}
					got = append(got, roster.Pupil{Name: pupil.Name, ID: pupil.ID, Email: pupil.Email, Team: pupil.Team})
				}
				if diff := cmp.Diff(class, got); diff != "" {
					t.Error(diff)
				}
			})
		}
	}
}
