package roster

import (
	"errors"
	"net/url"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"

	"example.com/recess/games"
)

// readWith reads a file with the options of a query, and returns its pupils in brief or else its question.
func readWith(t *testing.T, file []byte, query string) (string, *Question) {
	t.Helper()
	values, _ := url.ParseQuery(query)
	options, err := ParseOptions(values)
	if err != nil {
		t.Fatal(err)
	}
	list, err := Read(t.Context(), file, options)
	if unsettled, ok := errors.AsType[*Unsettled](err); ok && unsettled.Question != nil {
		if code(err) != "ambiguous_list" || len(unsettled.Table.Rows) == 0 {
			t.Errorf("%q: the question came as %s, with the table %v", file, code(err), unsettled.Table)
		}
		return "", unsettled.Question
	} else if err != nil {
		t.Fatalf("%q: %v", file, err)
	}
	return brief(list.Pupils), nil
}

func code(err error) string {
	if refusal, ok := errors.AsType[*games.Refusal](err); ok {
		return refusal.Code
	}
	return ""
}

const three = "Ada Okafor; Bo Li; Jo Moyo"

func TestListsThatNeedNoQuestion(t *testing.T) {
	const withIDs = "Ada Okafor/4101; Bo Li/4117; Jo Moyo/4130"
	for kind, tests := range map[string][][2]string{
		"a word that is also a name": {
			{"Ada\nBo\nGiven\nChristian", "Ada; Bo; Given; Christian"},
			{"Christian\nAda\nBo", "Christian; Ada; Bo"},
			{"Ada,Okafor,4101\nChristian,Last,4117\nJo,Żak,4130", "Ada Okafor/4101; Christian Last/4117; Jo Żak/4130"},
			{"Mia List\nAda Okafor\nTom Page\nTore Schüler", "Mia List; Ada Okafor; Tom Page; Tore Schüler"},
			{"Schüler, Tore\nOkafor, Ada", "Tore Schüler; Ada Okafor"},
			{"Christian,Student\nAda,Student\nPat,Teacher", "Christian; Ada"},
			{"Given,Group 1\nAda,Group 2\nBo,Group 3\nJo,Group 2", "Given; Ada; Bo; Jo"},
			{"Christian Name\nAda Okafor\nMax Schüler\nBo Li", "Christian Name; Ada Okafor; Max Schüler; Bo Li"},
			{"Christian Name\nAda\nBo", "Ada; Bo"},
			{"Christian,Last\nAda,Okafor\nBo,Li", "Christian Last; Ada Okafor; Bo Li"},
			{"Last, Christian\nOkafor, Ada\nLi, Bo", "Christian Last; Ada Okafor; Bo Li"},
			{"Christian,Surname\nAda,Okafor\nBo,Li\nJo,Moyo", three},
			{"Christian,Family\nAda,Okafor\nBo,Li\nJo,Moyo", three},
			{"Anna Schüler\nAda Okafor\nBo Li\nJo Moyo", "Anna Schüler; " + three},
			{"Ada\tOkafor\nBo\tLi\nKarl\tStudent\nJo\tMoyo", "Ada Okafor; Bo Li; Karl Student; Jo Moyo"},
			{"Meine Schüler\nAda Okafor\nBo Li\nJo Moyo", three},
			{"Schüler\nAda\nBo", "Ada; Bo"},
			{"Jean Maestro\nAda Okafor\nBo Li\nAnna Klasse", "Jean Maestro; Ada Okafor; Bo Li; Anna Klasse"},
			{"Name\nInes Escola\nAda Okafor\nBo Li\nLee Total", "Ines Escola; Ada Okafor; Bo Li; Lee Total"},
			{"Ada Okafor\nBo Li\nPila\nJo Moyo", "Ada Okafor; Bo Li; Pila; Jo Moyo"},
		},
		"other systems' exports": {
			{"name\tlongName\tforeName\tklasse.name\nOkafoAda\tOkafor\tAda\t7b\nLiBo\tLi\tBo\t7b", "Ada Okafor; Bo Li"},
			{"First Name,Last Name,SID,section_name\nAda,Okafor,4101,a\nBo,Li,4117,a\nJo,Moyo,4130,b", withIDs},
			{"Last Name,First Name,Username,Student ID,Last Access\nOkafor,Ada,aok,,2026-09-01\nLi,Bo,bli,,2026-09-02", "Ada Okafor/aok; Bo Li/bli"},
			{"identifier,github_username,github_id,name\nAda Okafor,ada-x,7001,ada\nBo Li,,,\nJo Moyo,,,", three},
			{"OrgDefinedId,Last Name,First Name,End-of-Line Indicator\n#4101,Okafor,Ada,#\n#4117,Li,Bo,#\n#4130,Moyo,Jo,#", withIDs},
			{"Enrl Cd,Perm #,Student Last,Student First Middle\n555,4101,Okafor,Ada\n555,4117,Li,Bo\n556,4130,Moyo,Jo", withIDs},
			{"Name,ID\nAda,4101.0\nBo,\"4,117\"\nJo,#REF!", "Ada/4101; Bo/4117; Jo"},
			{"Student,ID,SIS User ID,SIS Login ID\nAda Okafor,4101,901,aok\nBo Li,4117,902,bli\nJo Moyo,4130,907,jmo", withIDs},
			{"Student No,Name,ID\n1,Ada Okafor,4101\n2,Bo Li,4117\n3,Jo Moyo,4130", withIDs},
			{"Apellidos,Nombre,Nombre de usuario,ID de estudiante\nOkafor,Ada,aok,\nLi,Bo,bli,", "Ada Okafor/aok; Bo Li/bli"},
			{"First,Middle,Last\nAda,Ife,Okafor\nBo,,Li\nJo,T,Moyo", three},
			{"Timestamp,What is your full name?\n2026/10/01 9:15,Ada Okafor\n2026/10/01 9:16,Bo Li", "Ada Okafor; Bo Li"},
			{"Teacher,Student,Parent name,Parent email\nPat Gray,Ada Okafor,Ife Okafor,i@home.example", "Ada Okafor"},
			{"Name,Preferred first name\nAda Okafor,Addy\nBo Li,Bobo\nJo Moyo,Joey", three},
			{"\"Okafor, Ada\" <a@s.example>;\n\"Li, Bo\" <b@s.example>;", "Ada Okafor//a@s.example; Bo Li//b@s.example"},
		},
		"other languages": {
			{"Lp.;Nazwisko i imię\n1;Okafor Ada\n2;Li Bo\n3;Moyo Jo\nLiczba uczniów: 3", three},
			{"Öğrenci No;ADI;SOYADI\n4101;Ada;Okafor\n4117;Bo;Li\n4130;Jo;Moyo", withIDs},
			{"Nom;Identifiant\nAda Okafor;4101\nBo Li;4117\nJo Moyo;4130\nNombre d'élèves;3", withIDs},
			{"Roepnaam;Tussenvoegsel;Achternaam\nJan;van;Dijk\n;de;\nEva;;Bos", "Jan van Dijk; Eva Bos"},
			{"姓,名\n森田,さくら\n岡本,蓮\n計2名", "森田 さくら; 岡本 蓮"},
			{"学号,名,姓\n4101,小雨,王\n4117,明,李\n4130,娜,欧阳", "王 小雨/4101; 李 明/4117; 欧阳 娜/4130"},
			{"名字,名前\n森田,さくら\n岡本,蓮\n林,美月", "森田 さくら; 岡本 蓮; 林 美月"},
			{"氏名（姓）,氏名（名）\n森田,さくら\n岡本,蓮", "森田 さくら; 岡本 蓮"},
			{"お名前_名,お名前_姓\nさくら,森田\n蓮,岡本", "森田 さくら; 岡本 蓮"},
			{"氏名（姓 名）\n森田 さくら\n岡本 蓮", "森田 さくら; 岡本 蓮"},
			{"Last name,First name\nスミス,花子\n田中,マリア", "スミス 花子; 田中 マリア"},
			{"名字,姓氏,电子邮件地址\n小雨,王,a@s.example\n明,李,b@s.example", "王 小雨//a@s.example; 李 明//b@s.example"},
			{"名字,学号\n王小雨,4101\n李明,4117", "王小雨/4101; 李明/4117"},
			{"First name,Last name\nさくら,森田\nAda,Okafor\n민준,김\nジョン,スミス\nAmy,王", "森田 さくら; Ada Okafor; 김 민준; ジョン スミス; Amy 王"},
			{"Student,ID\n\"森田, さくら\",4101\n\"Li, Bo\",4117", "森田 さくら/4101; Bo Li/4117"},
			{"王\t小雨\n李\t明\n张\t伟", "王 小雨; 李 明; 张 伟"},
			{"森田,さくら\n岡本,蓮\n藤井,美月", "森田 さくら; 岡本 蓮; 藤井 美月"},
			{"Elevens namn\nAda Okafor\nBo Li\nJo Moyo\n3 elever", three},
			{"Klassenliste 7b\nAda Okafor\nBo Li\nJo Moyo\nStand 12.09.2026\nSeite 1 von 1", three},
			{"Name,Status\nAda Okafor,Attivo\nSam Nasser,Ritirato\nBo Li,Attivo\nJo Moyo,Attivo", three},
		},
		"words that the dictionary lacks": {
			{"Qwer,Zxcv\nAda Okafor,4101\nBo Li,4117\nJo Moyo,4130", withIDs},
			{"Ada Okafor\nBo Li\nJo Moyo\n3 qwerzen", three},
			{",Mon,Tue\nAda Okafor,8,9\nBo Li,7,7\nJo Moyo,5,9", three},
		},
		"sex, section and status beside the name": {
			{"Ada\tGirl\nBo\tBoy\nJo\tGirl", "Ada; Bo; Jo"},
			{"Ada\tChica\nBo\tChico\nJo\tChica", "Ada; Bo; Jo"},
			{"Ada\tRed\nBo\tBlue\nJo\tRed\nRin\tBlue", "Ada; Bo; Jo; Rin"},
			{"Ada\tA\nBo\tB\nJo\tA", "Ada; Bo; Jo"},
			{"Ada,Set 1\nBo,Set 2\nJo,Set 1", "Ada; Bo; Jo"},
			{"F,Ada,Okafor\nM,Bo,Li\nF,Jo,Moyo", three},
			{"Ada, F\nBo, M\nJo, F", "Ada; Bo; Jo"},
			{"Ada\tSection A\nBo\tSection B\nJo\tSection A\nRin\tSection B\nSam\tSection A", "Ada; Bo; Jo; Rin; Sam"},
			{"Ada Okafor 7A\nBo Li 7B\nJo Moyo 7A", three},
			{"Ada Okafor (f)\nBo Li (m)\nJo Moyo (f)", three},
			{"Ada Okafor - Period 3\nBo Li - Period 3\nJo Moyo - Period 3", three},
			{"7B - Ada Okafor\n7B - Bo Li\n7B - Jo Moyo", three},
			{"7B Ada Okafor\n7B Bo Li\n7A Jo Moyo", three},
			{"Ada Okafor Year 7\nBo Li Year 7\nJo Moyo Year 8", three},
			{"Okafor, Ada (Grade 7)\nLi, Bo (Grade 7)\nMoyo, Jo (Grade 7)", three},
			{"Ada Okafor (Owls)\nBo Li (Owls)\nJo Moyo (Owls)", three},
			{"Ada Okafor 8\nBo Li 7/10\nJo Moyo 85%", three},
			{"Ada Okafor *\nBo Li (Year 8)\nJo Moyo (absent)", three},
			{"Ada Okafor [EAL]\nBo Li - qwer\nJo Moyo", three},
			{"Ada Okafor;Ativo\nBo Li;Ativo\nSam Nasser;Inativo\nJo Moyo;Ativo", three},
			{"Name,Paid,Active\nAda Okafor,No,Yes\nBo Li,Yes,Yes\nSam Nasser,Yes,No\nJo Moyo,No,Yes", three},
			{"Red Table\nAda Okafor\nBo Li\n\nBlue Table\nJo Moyo", three},
		},
		"columns of spaces": {
			{"ID    Name        Class\n4101  Ada Okafor  7B\n4117  Bo Li       7B\n4130  Jo Moyo     7B", withIDs},
			{"ID    Name         Class\n4101  Ada  Okafor  7B\n      Bo Li        7B\n4130  Jo Moyo      7B", "Ada Okafor/4101; Bo Li; Jo Moyo/4130"},
			{"Name\nAda  Okafor\nBo  Li\nJo  Moyo", three},
			{"Name, Class\nAda Okafor, Maths - 7B\nBo Li, Maths - 7B\nJo Moyo, Maths - 7B", three},
			{"Name,        ID\nAda Okafor,  4101\nBo Li,       4117\nJo Moyo,     4130", withIDs},
		},
		"blank lines": {
			{"Ada Okafor\n\nBo Li\n\nJo Moyo", three},
			{"Ada Okafor\nBo Li\nJo Moyo\n\nRin Ito\nJan van der Berg", three + "; Rin Ito; Jan van der Berg"},
		},
		"teams": {
			{"Team,Name\nOwls,Ada\n,Bo\nFoxes,Jo\n,Rin", "Ada///Owls; Bo///Owls; Jo///Foxes; Rin///Foxes"},
			{"Team,Name\nOwls,Ada\n,Bo\nFoxes,Jo\nOwls,Rin", "Ada///Owls; Bo; Jo///Foxes; Rin///Owls"},
		},
		"stand-ins for names": {
			{"Student 1\nStudent 2\nStudent 3\n3 in total", "Student 1; Student 2; Student 3"},
			{"Pupil 1,4101\nPupil 2,4117\nPupil 3,4130", "Pupil 1/4101; Pupil 2/4117; Pupil 3/4130"},
			{"Pupil A\nPupil B", "Pupil A; Pupil B"},
			{"Name\nPlayer1\nPlayer2", "Player1; Player2"},
			{"Ada Okafor\nNew Student\n<img src=x onerror=alert(1)>\n3 students", "Ada Okafor; New Student; <img src=x onerror=alert(1)>"},
		},
		"one pupil in two groups": {
			{"ID,Name,Group\n1,Ada,Red\n2,Bo,Blue\n1,Ada,Chess", "Ada/1//Red; Bo/2//Blue"},
			{"Name,ID\nAda,s1\nBo,0417\nADA,S1\nBo,417\nJo,S1", "Ada/s1; Bo/0417; Jo/S1"},
		},
		"names as written": {
			{"Rui qwe Lima\nAda Okafor\nBo Li\nNiamh ní Bhriain", "Rui qwe Lima; Ada Okafor; Bo Li; Niamh ní Bhriain"},
			{"Rob Hale (Bob)\nSam K (7A)\nSam K (7B)\nAnn Li - Gray", "Rob Hale (Bob); Sam K (7A); Sam K (7B); Ann Li - Gray"},
			{"Erin O´Dowd\n古丽·阿里木\nMarcel·lí Puig\nสำเนา ดี", "Erin O'Dowd; 古丽·阿里木; Marcel·lí Puig; สำเนา ดี"},
			{strings.Repeat(" ", 1100) + "Zoë", "Zoë"},
		},
	} {
		for _, test := range tests {
			if got, question := readWith(t, []byte(test[0]), ""); got != test[1] {
				t.Errorf("%s: %q\n got %s\nwant %s\nasked %+v", kind, test[0], got, test[1], question)
			}
		}
	}
}

func TestADoubtIsAskedAboutAndEachChoiceSettlesIt(t *testing.T) {
	for _, test := range []struct{ file, about, cause, want string }{
		{"Ada,Ife,Okafor\nBo,Per,Li\nJo,Tao,Moyo", "columns", "A, B and C", three},
		{"Ife Okafor,Ada Okafor\nPer Li,Bo Li\nTao Moyo,Jo Moyo", "columns", "A and B", three},
		{"Name,Name\nAda Okafor,Bo Li\nJo Moyo,", "columns", "same heading", three},
		{"Van,Naam\nOkafor,Ada\nLi,Bo\nMoyo,Jo", "columns", "rest of the names", three},
		{"Nr,Qwer,Zxcv\n1,Okafor,Ada\n2,Li,Bo\n3,Moyo,Jo", "columns", "weren't understood", three},
		{"Name,Qwer email\nAda Okafor,x@h.example\nBo Li,y@h.example\nJo Moyo,z@h.example", "columns", "someone else's", three},
		{"Name,ID\nAda Okafor,2.026E+11\nBo Li,2.026E+11\nJo Moyo,2.026E+11", "columns", "rounded", three},
		{"Qwer,Zxcv\nAda Okafor,8\nBo Li,7\nJo Moyo,9", "heading", "Line 1", three},
		{"Ada Okafor,new\nBo Li,4117\nJo Moyo,4130", "heading", "Line 1", "Ada Okafor/new; Bo Li/4117; Jo Moyo/4130"},
		{"Karl\tStudent\nAda\tOkafor\nBo\tLi\nJo\tMoyo", "heading", "Line 1", "Karl Student; " + three},
		{"First\nAda\nBo", "rows", "First", "Ada; Bo"},
		{"Qwerzen\nAda Okafor\nBo Li\nJo Moyo", "rows", "Qwerzen", three},
		{"Mrs Gray\nAda Okafor\nBo Li\nJo Moyo", "rows", "Mrs Gray", three},
		{"Name\nAda Okafor\nBo Li\nJo Moyo\n\nQwer Zxcv", "rows", "Qwer Zxcv", three},
		{"Ada Okafor\nBo Li\nJo Moyo\nRin Ito\n\nQwerzen\nPat Gray", "rows", "1 more", three + "; Rin Ito"},
		{"Ada Okafor\nBo Li\nJo Moyo\nInihanda ni Pat Gray", "rows", "Inihanda", three},
		{"Ada Okafor\nBo Li\n\nQwerzen\nJo Moyo\nRin Ito", "rows", "Qwerzen", three + "; Rin Ito"},
		{"1. Ada Okafor\nQwerzen\n1. Bo Li\n2. Jo Moyo", "rows", "Qwerzen", three},
		{"Riverside Academy\nAda Okafor\nBo Li\nJo Moyo", "rows", "Riverside", three},
		{"Qwer High - Year 7\nAda Okafor\nBo Li\nJo Moyo", "rows", "Qwer High", three},
		{"Ada Okafor\nSam Nasser (left)\nBo Li\nJo Moyo", "rows", "left", three},
		{"Ada Okafor\nPat Gray (teacher)\nBo Li\nJo Moyo", "rows", "teacher", three},
		{"First,Last\nAda,Okafor\n#NAME?,Nasser\nBo,Li\nJo,Moyo\n#N/A,#N/A", "rows", "error", three},
		{"Name,Status\nAda Okafor,Qwer\nSam Nasser,Zxcv\nBo Li,Qwer\nJo Moyo,Qwer", "rows", "Zxcv", three},
		{"Name,Leaving date\nAda Okafor,\nSam Nasser,01/10/2026\nBo Li,\nJo Moyo,", "rows", "Leaving date", three},
		{"Name,ID\nAda,1\nBo,1", "rows", "same id", "Ada/1; Bo/1"},
		{"Ada Okafor\nPawe? Kami?ski\nBo Li\nJo Moyo", "rows", "encoding", three},
	} {
		_, question := readWith(t, []byte(test.file), "")
		if question == nil || question.About != test.about || !strings.Contains(question.refusal().Error(), test.cause) {
			t.Errorf("%q: asked %+v", test.file, question)
			continue
		}
		readings := mapped(question.Choices, func(c Choice) string {
			got, again := readWith(t, []byte(test.file), url.Values{c.Parameter: {c.Value}}.Encode())
			if again != nil && again.Text == question.Text {
				t.Errorf("%q: %+v settles nothing", test.file, c)
			}
			return got
		})
		if !slices.Contains(readings, test.want) {
			t.Errorf("%q: the choices give only %q", test.file, readings)
		}
	}
}

func TestANameThatIsAlsoAHeadingCutsNobodyOff(t *testing.T) {
	file := []byte("Ada\nBo\nNimi\nJo\nRin\nSam")
	if got, question := readWith(t, file, ""); question == nil || question.About != "heading" {
		t.Errorf("got %q, asked %+v", got, question)
	}
	if got, _ := readWith(t, file, "heading=0&keep=3"); got != "Ada; Bo; Nimi; Jo; Rin; Sam" {
		t.Errorf("got %q", got)
	}
}

func TestAnEncodingThatIsNotOfferedHasAWayOut(t *testing.T) {
	file, _ := charmap.CodePage850.NewEncoder().Bytes([]byte("Zoé Lefèvre\nJürgen Köhler"))
	if got, question := readWith(t, file, ""); question == nil || !strings.Contains(question.Text, "If none is") {
		t.Errorf("got %q, asked %+v", got, question)
	}
}

func TestEncodingsAreOfferedInTheSameOrderEveryTime(t *testing.T) {
	orders := mapped(make([]int, 30), func(int) string {
		return strings.Join(mapped(encodingQuestion(sample(t, "shift-jis.csv")).Choices, func(c Choice) string { return c.Value }), " ")
	})
	if distinct(orders) != 1 || !strings.HasPrefix(orders[0], "shift_jis") {
		t.Errorf("%q", orders)
	}
}

func TestOtherCodePagesAreAskedAboutAndWesternTextIsNot(t *testing.T) {
	for _, test := range [][2]string{
		{"windows-1250", "Paweł Nowak"},
		{"windows-1250", "Jana Bučková"},
		{"windows-1250", "Gergő Tóth"},
		{"windows-1250", "Ana Marić"},
		{"windows-1250", "Răzvan Pop"},
		{"windows-1254", "Aslı Kaya"},
		{"windows-1257", "Rūta Žukaitė"},
		{"windows-1251", "Ия Ким"},
		{"koi8-r", "Олег Ким"},
		{"windows-1253", "Ελένη Δήμου"},
		{"windows-1255", "נועה לוי"},
		{"windows-1256", "هند علي"},
		{"windows-874", "สมชาย ใจดี"},
		{"shift_jis", "森田 さくら"},
		{"gb18030", "王小雨"},
		{"big5", "陳美玲"},
		{"euc-kr", "김서연"},
		{"macintosh", "René Müller"},
		{"utf-16le", "Jörg Li"},
		{"windows-1252", "Jörg Weiß; Hélène Lefèvre; Íñigo Muñoz; João Simões; Søren Kjær; Niccolò Fabbri; Päivi Määttä; Guðrún Þórsdóttir"},
	} {
		label, want := test[0], test[1]+"; Bo Li"
		encoding, _ := htmlindex.Get(label)
		file, err := encoding.NewEncoder().Bytes([]byte(strings.ReplaceAll(want, "; ", "\n")))
		if err != nil {
			t.Fatal(test, err)
		}
		got, question := readWith(t, file, "")
		if label != "windows-1252" {
			if question == nil || question.About != "encoding" || !slices.ContainsFunc(question.Choices, func(c Choice) bool { return c.Value == label }) {
				t.Errorf("%s: got %q, asked %+v", test, got, question)
			}
			got, _ = readWith(t, file, "encoding="+label)
		}
		if got != want {
			t.Errorf("%s: got %q", test, got)
		}
	}
}

func TestTheTeacherOverrulesTheReader(t *testing.T) {
	file := []byte("Name,ID,Status\nAda,1,active\nBo,2,withdrawn\nJo,3,active")
	for query, want := range map[string]string{
		"skip=2&keep=3":                 "Bo/2; Jo/3",
		"columns=name,team":             "Ada///1; Bo///2; Jo///3",
		"heading=3&columns=name":        "Jo",
		"heading=0&keep=1&columns=name": "Name; Ada; Bo; Jo",
	} {
		if got, _ := readWith(t, file, query); got != want {
			t.Errorf("%s: got %q, want %q", query, got, want)
		}
	}
	for _, query := range []string{"encoding=klingon", "heading=-1", "heading=9", "columns=nom", "skip=x", "sheet=Other"} {
		values, _ := url.ParseQuery(query)
		options, err := ParseOptions(values)
		if err == nil {
			_, err = Read(t.Context(), file, options)
		}
		if name, _, _ := strings.Cut(query, "="); code(err) != "bad_request" || !strings.Contains(err.Error(), name) {
			t.Errorf("%s: %v", query, err)
		}
	}
}

func TestTheTableShowsTheFileWithoutItsSecrets(t *testing.T) {
	list, err := Read(t.Context(), []byte("Class 7B\nName,Password\nAda,sesame"), Options{Table: true})
	if err != nil {
		t.Fatal(err)
	}
	table := list.Table
	if table.Heading != 2 || joinUses(table.Columns) != "name,ignore" || table.Rows[0].Reason == "" ||
		table.Rows[2].Name != "Ada" || !slices.Equal(table.Rows[2].Cells, []string{"Ada", "•••"}) {
		t.Errorf("%+v", table)
	}
}
