package classes

import (
	"fmt"
	"strings"
	"testing"

	"example.com/recess/internal/school"
)

// people reads "name,id,email;…".
func people(text string) (list []school.Person) {
	for line := range strings.SplitSeq(text, ";") {
		fields := append(strings.Split(line, ","), "", "")
		list = append(list, school.Person{Name: fields[0], ID: fields[1], Email: fields[2]})
	}
	return list
}

func TestEachRowIsAPupilANewcomerOrAQuestion(t *testing.T) {
	for _, test := range []struct{ about, class, list, want string }{
		{"rows move", "Ada;Bo", "Bo;Ada", "1 0"},
		{"an id outranks a name", "Ada Okafor,7001;Bo Lind,7002", "Dee Moyo,7001;Bo Lind,7002", "0 1"},
		{"an id bears out a new surname", "Ada Okafor,1;Bo Lind,2", "Ada Moyo,1", "0"},
		{"an id bears out mended names", "Ada Okafr,1;Bo Lnd,2", "Ada Okafor,1;Bo Lind,2", "0 1"},
		{"ids and e-mails agree", "Ada,1,a@x.example;Bo,2,b@x.example", "Cy,1,a@x.example;Di,2,b@x.example", "0 1"},
		{"ids are exchanged", "Ada,1;Bo,2", "Bo,1;Ada,2", "[1]? [0]?"},
		{"a newcomer renumbers the rest", "Ada,1;Bo,2;Cy,3", "Abe,1;Ada,2;Bo,3;Cy,4", "new [0]? [1]? [2]?"},
		{"a newcomer renumbers the last", "Ada,1;Bo,2;Cy,3", "Ada,1;Bo,2;Cal,3;Cy,4", "0 1 new [2]?"},
		{"a leaver renumbers the rest", "Ada,1;Bo,2;Cy,3", "Ada,1;Cy,2", "0 [2 1]?"},
		{"a renumbered name is mended", "Ada Okafr,1;Bo,2", "Abe,1;Ada Okafor,2;Bo,3", "[0]? [0]? [1]?"},
		{"a late pupil is number 1", "Ada Okafor,1;Bo Lind,2", "Cy Okafor,1", "[0]?"},
		{"two names are wholly new", "Ada,1;Bo,2;Cy,3;Di,4", "Ada,1;Bo,2;Eve,3;Flo,4", "0 1 [2]? [3]?"},
		{"another class shares a given name", "Ada Okafor,1;Bo,2;Cy,3", "Ada Moyo,1;Di,2;Eve,3", "[0]? [1]? [2]?"},
		{"zeros are dropped", "Ada,0041207;Bo Lnd,0041208", "Ada,41207;Bo Lind,41208", "0 1"},
		{"an id of zero", "Ada Okafr,0", "Ada Okafor,0", "0"},
		{"an e-mail bears out a fuller name", "Ada Okafor,,a@x.example", "Ada N. Okafor,,A@x.example", "0"},
		{"a new surname at the same address", "Ada Okafor,,a@x.example", "Ada Moyo,,A@x.example", "[0]?"},
		{"ids arrive", "Ada;Bo", "Bo,2;Ada,1", "1 0"},
		{"an id is corrected", "Ada,A102", "Ada,A120", "[0]?"},
		{"a namesake joins", "Ada,1", "Ada,1;Ada,2", "0 new"},
		{"a sibling at the same address", "Ada Okafor,,home@x.example", "Bo Okafor,,home@x.example", "[0]?"},
		{"a sibling whose name holds the pupil's", "José Ruiz,,home@x.example", "María José Ruiz,,home@x.example", "[0]?"},
		{"a sibling of one named after a grandfather", "Ahmed Ali Ahmed,,home@x.example", "Omar Ali Ahmed,,home@x.example", "[0]?"},
		{"a late sibling is number 1", "Ada Okafor,1,home@x.example;Bo Lind,2", "Cy Okafor,1,home@x.example", "[0]?"},
		{"an id and an address bear out a new surname", "Ada Okafor,1,a@x.example", "Ada Moyo,1,a@x.example", "0"},
		{"a sibling listed by surname", "Okafor Ada,,home@x.example", "Okafor Bo,,home@x.example", "[0]?"},
		{"a sibling with the same first name", "María José Ruiz,,home@x.example", "María Elena Ruiz,,home@x.example", "[0]?"},
		{"a sibling whose family name comes first", "王 小雨,,home@x.example", "王 小明,,home@x.example", "[0]?"},
		{"a sibling whose family name comes last", "小雨 王,,home@x.example", "小明 王,,home@x.example", "[0]?"},
		{"a sibling in katakana", "ヤマダ タロウ,,home@x.example", "ヤマダ ハナコ,,home@x.example", "[0]?"},
		{"a Chinese name is turned round", "小雨 王,,home@x.example", "王 小雨,,home@x.example", "0"},
		{"a name gains its space", "王小雨,,home@x.example", "王 小雨,,home@x.example", "0"},
		{"a letter is mended", "Ada Okafr;Bo Lind", "Ada Okafor", "[0]?"},
		{"accents are mended", "Zoe Muller", "Zoë Müller", "[0]?"},
		{"names are turned round", "Okafor Ada", "Ada Okafor", "[0]?"},
		{"both of two like names are listed", "Jan Berg", "Jan Berg;Jon Berg", "0 new"},
		{"numbers differ", "Pupil 1", "Pupil 2", "new"},
		{"one of two namesakes", "Sam Moyo;Sam Moyo", "Sam Moyo", "[0 1]?"},
		{"namesakes gain ids", "Sam Moyo;Sam Moyo", "Sam Moyo,1;Sam Moyo,2", "[0 1]? [0 1]?"},
		{"namesakes as they were", "Sam Moyo;Sam Moyo", "Sam Moyo;Sam Moyo", "0 1"},
	} {
		var pupils []school.Pupil
		for _, person := range people(test.class) {
			pupils = append(pupils, school.Pupil{Person: person})
		}
		m := match(people(test.list), pupils)
		doubts, _ := m.doubts()
		var got []string
		for row, pupil := range m.pupilOf {
			switch doubt := doubts[row]; {
			case pupil != unmatched:
				got = append(got, fmt.Sprint(pupil))
			case doubt != nil:
				got = append(got, fmt.Sprint(doubt, "?"))
			default:
				got = append(got, "new")
			}
		}
		if strings.Join(got, " ") != test.want {
			t.Errorf("%s: got %v, want %s", test.about, got, test.want)
		}
	}
}
