package gradebook_test

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/unicode"

	"example.com/recess/classes/gradebook"
	"example.com/recess/classes/roster"
	"example.com/recess/internal/refusal"
)

// class has someone known by each of an id, an address and a name, and one whom the exports lack.
var class = []gradebook.Pupil{
	{Name: "Zoe Brand", ID: "7310", Mark: new(66.67)},
	{Name: "Ravi D’Souza", Email: "RDSouza@school.example"},
	{Name: "Nakamura Emi", Mark: new(0.0)},
	{Name: "Tom Ferris", Mark: new(100.0)},
	{Name: "Una Gone", Mark: new(50.0), Withdrawn: true},
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func same[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func export(system string) string { return string(must(os.ReadFile("testdata/" + system + ".csv"))) }

func fill(t *testing.T, export, title string, pupils []gradebook.Pupil) gradebook.File {
	t.Helper()
	file, err := gradebook.Fill(t.Context(), []byte(export), roster.Options{}, gradebook.Marks{Title: title, Pupils: pupils})
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestEachSystemGetsTheFileThatItImports(t *testing.T) {
	for system, want := range map[string]string{
		"canvas": "Student,ID,SIS User ID,SIS Login ID,Section,Week 2\nPoints Possible,,,,,100\n" +
			"\"Brandt, Zoë\",5104,007310,zbrandt,Year 8,66.67\n\"D'Souza, Ravi\",5117,007322,rdsouza,Year 8,\n\"Nakamura, Emi\",5121,007345,enakamura,Year 8,0\n",
		"moodle": "ID number,Email address,Week 2\n007310,zbrandt@school.example,66.67\n007322,rdsouza@school.example,-\n007345,enakamura@school.example,0\n",
		"brightspace": "OrgDefinedId,Username,Week 2 Points Grade <Numeric MaxPoints:100>,End-of-Line Indicator\n" +
			"007310,zbrandt,66.67,#\n007322,rdsouza,,#\n007345,enakamura,0,#\n",
		"blackboard": `"Last Name","First Name","Username","Week 2"` + "\r\n" + `"Brandt","Zoë","zbrandt","66.67"` + "\r\n" +
			`"D'Souza","Ravi","rdsouza",""` + "\r\n" + `"Nakamura","Emi","enakamura","0"` + "\r\n",
	} {
		file := fill(t, export(system), "Week 2", class)
		orla := gradebook.Unmatched{Name: "Orla Vale", Line: strings.Count(export(system), "\n"), Reason: "notInClass"}
		same(t, string(file.Data), want)
		same(t, file, gradebook.File{
			Data: file.Data, Extension: "csv", System: system, Column: "Week 2", Marked: 2, Blank: []string{"Ravi D’Souza"},
			Unmatched: []gradebook.Unmatched{orla, {Name: "Tom Ferris", Reason: "notInFile"}},
		})
	}
}

func TestBlackboardsTabsComeBackAsTheyCame(t *testing.T) {
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	tabbed := func(text string) string { return must(utf16.NewEncoder().String(strings.ReplaceAll(text, ",", "\t"))) }
	file := fill(t, tabbed(export("blackboard")), "Week 2", class)
	same(t, string(file.Data), tabbed(string(fill(t, export("blackboard"), "Week 2", class).Data)))
	same(t, file.Extension, "xls")
}

func TestATitleUpdatesItsOwnColumnAndNoOther(t *testing.T) {
	for _, test := range []struct {
		system, title, column string
		replaces              bool
	}{
		{"canvas", "Week 1", "Week 1 (7302)", true},
		{"canvas", "Fractions", "Fractions (Recess)", false},
		{"canvas", "Final Score (7301)", "Final-Score [7301]", false},
		{"brightspace", "Week 1", "Week 1 Points Grade <Numeric MaxPoints:100>", true},
		{"brightspace", "Fractions", "Fractions (Recess)", false},
		{"blackboard", "Week 1", "Week 1 [Total Pts: 100 Score] |8802", true},
		{"blackboard", "Sets |8801", "Sets /8801", false},
		{"moodle", "=1+1;@a", "'=1+1;'@a", false},
	} {
		file := fill(t, export(test.system), test.title, class)
		headings, _, _ := strings.Cut(string(file.Data), "\n")
		if file.Column != test.column || file.Replaces != test.replaces || !strings.Contains(headings, test.column) {
			t.Errorf("got %q, %t, %s; want %+v", file.Column, file.Replaces, headings, test)
		}
	}
}

func TestAnUpdateKeepsWhatTheGradebookHasForAPupilWithoutAMark(t *testing.T) {
	absent := []gradebook.Pupil{{Name: "Zoë Brandt", ID: "7310"}, {Name: "Emi Nakamura", ID: "7345", Mark: new(5.0)}}
	for _, test := range []struct{ system, title, was, cell, want string }{
		{"canvas", "Week 1", "40.00", "EX", `"Brandt, Zoë",5104,007310,zbrandt,Year 8,EX`},
		{"canvas", "Week 1", "40.00", "40.00", `"Brandt, Zoë",5104,007310,zbrandt,Year 8,40.00`},
		{"canvas", "Week 1", "40.00", "=1+1", ""},
		{"canvas", "Fractions", "9.00", "EX", `"Brandt, Zoë",5104,007310,zbrandt,Year 8,`},
		{"brightspace", "Week 1", ",40,", ",40,", "007310,zbrandt,40,#"},
		{"blackboard", "Week 1", "40.00", "40.00", `"Brandt","Zoë","zbrandt","40.00"`},
		{"blackboard", "Week 1", "40.00", "Needs Grading", ""},
		{"moodle", "Fractions", "9.00", "9.00", ""},
		{"moodle", "Fractions", "9.00", "-", "007310,zbrandt@school.example,-"},
	} {
		file := fill(t, strings.Replace(export(test.system), test.was, test.cell, 1), test.title, absent)
		var got string
		for line := range strings.Lines(string(file.Data)) {
			if strings.Contains(line, "zbrandt") {
				got = strings.TrimSpace(line)
			}
		}
		if got != test.want || file.Marked != 1 || !bytes.Contains(file.Data, []byte("enakamura")) {
			t.Errorf("%+v: got\n%s", test, file.Data)
		}
	}
}

func TestNoRowIsWrittenWithoutItsKey(t *testing.T) {
	noID := strings.Replace(export("moodle"), "007345", "", 1)
	same(t, string(fill(t, noID, "W", class).Data), "Email address,W\nzbrandt@school.example,66.67\nrdsouza@school.example,-\nenakamura@school.example,0\n")
	for system, gaps := range map[string]*strings.Replacer{
		"moodle":      strings.NewReplacer("007345", "", "enakamura@school.example", ""),
		"blackboard":  strings.NewReplacer("enakamura", ""),
		"brightspace": strings.NewReplacer("#007345,#enakamura", "#,"),
		"canvas":      strings.NewReplacer("5121,007345,enakamura", ",7.3E+11,"),
	} {
		file := fill(t, gaps.Replace(export(system)), "W", class)
		same(t, []any{file.Marked, file.Unmatched[0].Name, file.Unmatched[0].Reason}, []any{1, "Emi Nakamura", "noKey"})
		if rows := bytes.Count(file.Data, []byte("\n")) - bytes.Count(file.Data, []byte("Points Possible")); rows != 3 {
			t.Errorf("%s has %d rows: %s", system, rows, file.Data)
		}
	}
}

func pupil(name, id, email string, mark float64) gradebook.Pupil {
	return gradebook.Pupil{Name: name, ID: id, Email: email, Mark: &mark}
}

func TestAMarkNeverGoesToTheWrongPupil(t *testing.T) {
	for name, test := range map[string]struct {
		pupils []gradebook.Pupil
		// Each line of the table is followed by the cell that it must get.
		table string
	}{
		"namesakes with ids": {
			[]gradebook.Pupil{pupil("Sam Lee", "S1001", "", 1), pupil("Sam Lee", "S1002", "", 2)},
			"Name,ID,W\nSam Lee,s1002,2\nSam Lee,S1001,1\n",
		},
		"namesakes without": {
			[]gradebook.Pupil{pupil("Sam Lee", "", "", 1), pupil("Sam Lee", "", "", 2), pupil("Ada Moss", "", "", 3)},
			"Name,Test,W\nSam Lee,4,\nSam Lee,5,\nAda Moss,6,3\n",
		},
		"a namesake in another class": {
			[]gradebook.Pupil{pupil("Sam Lee", "S1001", "", 1), pupil("Ada Moss", "S1002", "", 2), pupil("Bo Li", "S1003", "", 3)},
			"Name,ID,W\nSam Lee,S2001,\nAda Moss,S1002,2\nBo Li,S1003,3\n",
		},
		"ids of another kind": {
			[]gradebook.Pupil{pupil("Sam Lee", "1", "", 1), pupil("Ada Moss", "2", "", 2), pupil("Bo Li", "3", "", 3), pupil("Cy Fox", "4", "", 4)},
			"Name,ID,W\nAda Moss,1,2\nSam Lee,2,1\nBo Li,3,3\nDi Ash,4,\n",
		},
		"twins with one address": {
			[]gradebook.Pupil{pupil("Ada Moss", "", "moss@home.example", 1), pupil("Eve Moss", "", "moss@home.example", 2)},
			"Name,Email,W\nEve Moss,moss@home.example,2\nAda Moss,moss@home.example,1\n",
		},
		"a sibling who is in the file alone": {
			[]gradebook.Pupil{pupil("Ada Moss", "", "moss@home.example", 1), pupil("王小雨", "", "wang@home.example", 2), pupil("Bo Li", "", "", 3)},
			"Name,Email,W\nEve Moss,moss@home.example,\n王小明,wang@home.example,\nBo Li,,3\n",
		},
		"siblings whose names are in each other's, or in another script": {
			[]gradebook.Pupil{pupil("Ahmed Ali Ahmed", "", "a@home.example", 1), pupil("José Ruiz", "", "r@home.example", 2), pupil("王小雨", "", "w@home.example", 3), pupil("Bo Li", "", "", 4)},
			"Name,Email,W\nOmar Ali Ahmed,a@home.example,\nMaría José Ruiz,r@home.example,\nXiaoming Wang,w@home.example,\nBo Li,,4\n",
		},
		"an address with a fuller name, or other spaces": {
			[]gradebook.Pupil{pupil("Ada Moss", "", "a@school.example", 1), pupil("Xiao Yu Wang", "", "w@school.example", 2), pupil("Bo", "", "b@school.example", 3)},
			"Name,Email,W\nAda Jane Moss,a@school.example,1\nXiaoyu Wang,w@school.example,2\nBo Li,b@school.example,3\n",
		},
		"names that were typed without a space": {
			[]gradebook.Pupil{pupil("王小雨", "", "", 1), pupil("王小明", "7", "", 2), pupil("李 娜", "", "", 3)},
			"First name,Last name,ID,W\n小明,王,7,2\n小雨,王,8,1\n娜,李,9,3\n小红,王,10,\n",
		},
		"names that are exported without one": {
			[]gradebook.Pupil{pupil("山田 太郎", "", "", 1), pupil("山田 花子", "", "", 2)},
			"Name,Test,W\n山田花子,4,2\n山田太郎,5,1\n山田次郎,6,\n",
		},
		"a sibling's address, and names without a space": {
			[]gradebook.Pupil{pupil("王小雨", "", "wang@home.example", 1), pupil("王小明", "", "", 2)},
			"First name,Last name,Email,W\n小明,王,wang@home.example,2\n小雨,王,,1\n",
		},
		"ids of another kind, and names without a space": {
			[]gradebook.Pupil{pupil("王小雨", "1001", "", 1), pupil("李娜", "1002", "", 2)},
			"First name,Last name,ID,W\n娜,李,1001,2\n小雨,王,1002,1\n",
		},
		"a namesake in another class, and names without a space": {
			[]gradebook.Pupil{pupil("王伟", "S1001", "", 1), pupil("李娜", "S1002", "", 2), pupil("张敏", "S1003", "", 3)},
			"First name,Last name,ID,W\n伟,王,S2001,\n娜,李,S1002,2\n敏,张,S1003,3\n",
		},
		"a space that matters": {
			[]gradebook.Pupil{pupil("Lina", "", "", 1), pupil("Ada Moss", "", "", 2)},
			"Name,Test,W\nNa Li,4,\nAda Moss,5,2\n",
		},
		"one pupil in two groups": {
			[]gradebook.Pupil{pupil("Ada Moss", "S1002", "", 1)},
			"Name,ID,Group,W\nAda Moss,S1002,Red,1\nAda Moss,S1002,Blue,1\n",
		},
	} {
		var table strings.Builder
		for line := range strings.Lines(test.table) {
			table.WriteString(line[:strings.LastIndex(line, ",")] + "\n")
		}
		if got := string(fill(t, table.String(), "W", test.pupils).Data); got != test.table {
			t.Errorf("%s: got\n%s", name, got)
		}
	}
}

func TestAFamilysAddressAsALoginDoesNotJoinSiblings(t *testing.T) {
	pupils := []gradebook.Pupil{pupil("Ada Moss", "", "moss@home.example", 1), pupil("Bo Li", "", "bli@school.example", 2)}
	for _, login := range []string{"moss@home.example", "moss"} {
		export := "Last Name,First Name,Username,Last Access,Availability\nMoss,Eve," + login + ",,Yes\nLi,Bo Wen,bli,,Yes\n"
		if got := string(fill(t, export, "W", pupils).Data); strings.Contains(got, "Eve") || !strings.Contains(got, "bli") {
			t.Errorf("only Bo should have a mark, got\n%s", got)
		}
	}
}

func TestAnyOtherTableComesBackWithOneMoreColumn(t *testing.T) {
	for table, want := range map[string]string{
		"Year 8\r\n\r\nStudent Num,Student Name,Note\r\n7310,\"Brandt, Zoë\",\"two\r\n  lines\"\r\n=\"007345\",\"Nakamura, Emi\"\r\n7391,\"Vale, Orla\",-3": "Year 8\r\n\r\nStudent Num,Student Name,Note,\"Sets, 2\"\r\n7310,\"Brandt, Zoë\",\"two\r\n  lines\",66.67\r\n=\"007345\",\"Nakamura, Emi\",,0\r\n7391,\"Vale, Orla\",-3,",
		"Name;ID\nZo\xeb Brandt;7310\n":     "\ufeffName;ID;Sets, 2\nZoë Brandt;7310;66,67\n",
		"sep=;\nName;ID\nZoë Brandt;7310\n": "sep=;\nName;ID;Sets, 2\nZoë Brandt;7310;66,67\n",
		"Tom Ferris\nOrla Vale\n":           "Tom Ferris,100\nOrla Vale,\n",
		"Ferris, Tom\nVale, Orla\n":         "\ufeff\"Ferris, Tom\",100\r\n\"Vale, Orla\",\r\n",
	} {
		same(t, string(fill(t, table, "Sets, 2", class).Data), want)
	}
}

func TestAWorkbookKeepsItsFormulasAndOtherSheets(t *testing.T) {
	book := excelize.NewFile()
	for cell, row := range map[string][]any{"A1": {"Name", "Test", "Twice"}, "A2": {"Tom Ferris", 4}, "A3": {"Orla Vale"}, "A5": {"Emi Nakamura", 5}} {
		must(0, book.SetSheetRow("Sheet1", cell, &row))
	}
	must(0, book.SetCellFormula("Sheet1", "C2", "B2*2"))
	must(0, book.SetCellStyle("Sheet1", "A1", "F2", must(book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}}))))
	must(0, book.SetCellStyle("Sheet1", "F5", "F5", 1))
	must(book.NewSheet("Notes"))
	must(0, book.SetCellValue("Notes", "A1", "kept"))
	file := fill(t, must(book.WriteToBuffer()).String(), "R&D <1>", class)
	back := must(excelize.OpenReader(bytes.NewReader(file.Data)))
	same(t, must(back.GetRows("Sheet1")), [][]string{{"Name", "Test", "Twice", "R&D <1>"}, {"Tom Ferris", "4", "", "100"}, {"Orla Vale"}, nil, {"Emi Nakamura", "5", "", "0"}})
	same(t, []string{file.Extension, must(back.GetCellFormula("Sheet1", "C2")), must(back.GetCellValue("Notes", "A1"))}, []string{"xlsx", "B2*2", "kept"})
	same(t, []int{must(back.GetCellStyle("Sheet1", "D1")), must(back.GetCellStyle("Sheet1", "E2"))}, []int{1, 1})
}

func TestAFileThatCanTakeNoMarksIsRefused(t *testing.T) {
	for file, code := range map[string]string{
		"Name,ID\nOrla Vale,7391\n":                                        "bad_gradebook",
		"Last Name,First Name,Last Access,Availability\nFerris,Tom,,Yes\n": "bad_gradebook",
		"%PDF-1.7": "bad_roster",
		"":         "bad_roster",
		"Name,ID\n\xc8\xe2\xe0\xed \xcf\xe5\xf2\xf0\xee\xe2,7310\n": "ambiguous_list",
	} {
		_, err := gradebook.Fill(t.Context(), []byte(file), roster.Options{}, gradebook.Marks{Title: "W", Pupils: class})
		same(t, refusal.Code(err), code)
	}
}
