package program

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"example.com/recess/games"
	"example.com/recess/games/buggles/internal/world"
)

var words = games.ReadWords("games.buggles", os.DirFS("../../page"))

func (e *Error) message() string { return words.Text(e.Key, e.Args) }

func (e *Error) String() string { return fmt.Sprintf("Line %d: %s", e.Line, e.message()) }

func try(text string) Run { return Full.try(text) }

func (l Language) try(text string) Run {
	program, err := l.Parse(text)
	if err != nil {
		return Run{Error: err}
	}
	program.Listing() // A hub makes one for every run.
	return program.Run(world.NewPicture(5, 3))
}

func TestPainting(t *testing.T) {
	for _, c := range []struct{ name, text, picture, steps string }{
		{"the cell being left", "forward(2)", `[".....",".....","rr..."]`, "1f2"},
		{"one step by default", "forward()", `[".....",".....","r...."]`, "1f1"},
		{"only steps paint", "left()\nbrushDown()\nsetColor('blue')\nright()\nforward(0)", `[".....",".....","....."]`, "1l 2d 3cb 4r 5f0"},
		{"north is up", "left()\nforward(2)", `[".....","r....","r...."]`, "1l 2f2"},
		{"the last paint wins", "forward(2)\nsetColor(\"Green\")\nbackward(2)", `[".....",".....","rgg.."]`, "1f2 2cg 3b2"},
		{"a lifted brush", "brushUp(); forward(2)\nbrushDown()\nforward(1)", `[".....",".....","..r.."]`, "1u 1f2 2d 3f1"},
		{"comments", "# café\nforward(1) # it's (one", `[".....",".....","r...."]`, "2f1"},
		{"def and for", "def go(n, c):\n  setColor(c)\n  forward(n)\nfor i in range(2):\n  go(i + 1, 'cyan')", `[".....",".....","ccc.."]`, "2cc 3f1 2cc 3f2"},
		{"Python's rounding", "forward(-7 // 2 + 5)\nforward(-7 % 3)", `[".....",".....","rrr.."]`, "1f1 2f2"},
		{"recursion that ends", "def f(n):\n for _ in range(n % 3):\n  forward(1)\n  f(0)\nf(2)", `[".....",".....","rr..."]`, "3f1 3f1"},
	} {
		run := try(c.text)
		picture, _ := json.Marshal(run.Picture)
		if run.Error != nil || string(picture) != c.picture || run.Steps != c.steps {
			t.Errorf("%s: got %s by %q with the error %v", c.name, picture, run.Steps, run.Error)
		}
	}
}

func TestTheBorderIsCheckedBeforePainting(t *testing.T) {
	run := try("forward(1)\nforward(9)\nleft()")
	if got := string(run.Picture[2]); got != "rrrr." || run.End.X != 5 || run.End.Facing != world.East || run.Steps != "1f1 2f3" {
		t.Errorf("painted %q by %q and ended at %v", got, run.Steps, run.End)
	}
	if want := "Line 2: The buggle bumped into the border at (5, 1), on step 4 of 9."; run.Error.String() != want {
		t.Errorf("got %q", run.Error)
	}
}

func nested(depth int, head string) string {
	var text strings.Builder
	for i := range depth {
		text.WriteString(strings.Repeat(" ", i) + head + "\n")
	}
	return text.String() + strings.Repeat(" ", depth)
}

func manyDefs(count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, "def shape_number_%03d(width%03[1]d): left()\n", i)
	}
	return text.String()
}

type mistake struct {
	text string
	line int
	says string
}

var slips = []mistake{
	{"", 1, "empty"},
	{"left()\nforward(2\nleft()", 2, "never closed"},
	{"forward(2))", 1, "no ( before"},
	{"left()\nfor _ in range(4)\n  left()", 2, "colon"},
	{"for _ in range(4):\nleft()", 1, "nothing under"},
	{"left()\ndef f():\n  # later\n", 2, "nothing under"},
	{"left()\n  left()", 2, "too far in"},
	{"def f():\n    left()\n  left()", 3, "lines up"},
	{"left()\n1 +\nleft()", 2, "can't read"},
	{"left()\nfor 4:\n left()", 2, "for _ in range(4):"},
	{"def f(a, a):\n left()", 1, "name of its own"},
	{"def f():\n def g():\n  left()", 2, "can't be inside"},
	{"def left():\n right()", 1, "taken"},
	{"left()\nelse:\n left()", 2, "line up with an if"},
	{"if:\n left()", 1, "a question and a colon"},
	{"x = 1\nif 0 < x < 2:\n left()", 2, "two things at a time"},
	{"n = 0\ndef f():\n n += 1\nf()", 3, "of its own"},
	{"n = 0\ndef f():\n global n\n n += 1\nf()", 3, "doesn't know global"},
	{"def f():\n left()\nforward(f())", 3, "without return"},
	{"def f():\n left()\nf = 2\nf()", 4, "is a variable here"},
	{"if cellColor() > 2:\n left()", 1, "neither more nor less"},
	{"n += 1", 1, "n = 0"},
	{"return 1", 1, "inside a def"},
	{"if 1:\n break", 2, "inside a for or a while"},
	{"a, b = 1, 2", 1, "one to a line"},
	{"True = 1", 1, "taken"},
	{"x = [1, 2]", 1, "no lists"},
	{"x = 2 ** 3", 1, "Python has **"},
	{"if 'r' in cellColor():\n left()", 1, "Python has in"},
	{"x = 1 if True else 2", 1, "Start a line with the if"},
	{"forward(max(1, 2))", 1, "Python has max"},
	{"x = input('How far?')", 1, "Python has input"},
	{"x = 1\nprint(f'x is {x}')", 2, "press Step"},
	{"try:\n left()\nexcept:\n right()", 1, "Python has try"},
	{"class Bug:\n pass", 1, "Python has class"},
	{"f = lambda: 1", 1, "Python has lambda"},
	{"for i in range(1, 2, 0):\n left()", 1, "can't be 0"},
	{"load('os', 'x')", 1, "doesn't know this part"},
	{"3", 1, "does nothing"},
	{"forward(1.5)", 1, "whole numbers"},
	{"forward(4 / 2)", 1, "//"},
	{"forward(99999999999999999999)", 1, "too big"},
	{"forward(99 * 999)", 1, "too big"},
	{"forward(1 // 0)", 1, "zero"},
	{"forward(-1)", 1, "backward"},
	{"forward('2')", 1, "without quotes"},
	{"forward('2' * 2)", 1, "Sums work on numbers"},
	{"for _ in range('2'):\n left()", 1, "without quotes"},
	{"left(90)", 1, "like this: left()"},
	{"setColor()", 1, "needs a colour"},
	{"setColor('#f00')", 1, "It has red, orange"},
	{"left()\nforwad(1)", 2, "Did you mean forward?"},
	{"brushup()", 1, "Did you mean brushUp?"},
	{"setColour('red')", 1, "Did you mean setColor?"},
	{"setPosition(3, 3)", 1, "doesn't know setPosition. It knows forward(2)"},
	{"box()\ndef box():\n left()", 1, "Move the def on line 2"},
	{"def f(n):\n forward(m)\nf(1)", 2, "m has no value"},
	{"def f(n):\n left()\nf(1, 2)", 3, "1, not 2"},
	{"vorwärts(1)", 1, "“ä”"},
}

var runaways = map[string]mistake{
	"recursion":   {"def f():\n f()\nf()", 2, "calls itself"},
	"idle loops":  {nested(12, "for _ in range(9999):") + "for _ in range(0): left()", 13, "too long"},
	"busy loop":   {"for _ in range(9999):\n left()", 2, "worn out"},
	"idle while":  {"left()\nwhile True:\n pass", 2, "didn't end"},
	"busy while":  {"n = 0\nwhile n < 3:\n left()", 2, "didn't end"},
	"inner while": {"while True:\n n = 0\n while n < 1:\n  left()", 3, "didn't end"},
	"outer while": {"while True:\n n = 0\n while n < 300:\n  n += 1", 1, "didn't end"},
	"def's while": {"def f():\n while 1: continue\nfor _ in range(2): f()", 2, "didn't end"},
	"call tree":   {"def f(n):\n for _ in range(n): f(n - 1)\nf(25)", 2, "too long"},
	"long name":   {fmt.Sprintf("def %[1]s():\n for _ in range(0): left()\nfor _ in range(9999): %[1]s()", strings.Repeat("a", 2900)), 3, "too long"},
	"bytes":       {strings.Repeat("# a comment\n", 501), 501, "too long"},
	"statements":  {strings.Repeat("left()\n", 301), 301, "too long"},
	"deep blocks": {nested(13, "for _ in range(1):") + "left()", 14, "too deep"},
	"brackets":    {"forward" + strings.Repeat("(", 2000), 1, "too many brackets"},
	"long sum":    {"forward(" + strings.Repeat("1+", 2900) + "1)", 1, "too long"},
	"many names":  {manyDefs(140) + "shape_with_a_long_nom(" + strings.Repeat("abc,", 11) + ")", 141, "no value"},
	"signs":       {"forward(" + strings.Repeat("-", 5900) + "1)", 1, "can't read"},
}

func (m mistake) check(t *testing.T) {
	t.Helper()
	if err := try(m.text).Error; err == nil || strings.Contains(err.message(), "<nil>") || err.Line != m.line || !strings.Contains(err.message(), m.says) {
		t.Errorf("%.60q: got %v, want %q on line %d", m.text, err, m.says, m.line)
	}
}

func TestErrorsSayWhatAndWhere(t *testing.T) {
	for _, slip := range slips {
		slip.check(t)
	}
}

func TestRunawaysAreStopped(t *testing.T) {
	for _, runaway := range runaways {
		runaway.check(t)
	}
}

func BenchmarkRunaways(b *testing.B) {
	for name, runaway := range runaways {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				try(runaway.text)
			}
		})
	}
}

func TestPastedCodeWorks(t *testing.T) {
	for _, pasted := range []string{
		"for _ in range(2):\r\n\tsetColor(“blue”)\r\n    forward(3 − 2)\r\n",
		"\ufefffor _ in range(2):\r\u00a0\u00a0setColor(‘blue’)\u200b\r\u00a0\u00a0forward（１）",
		"    for _ in range(2):  \n      \tsetColor('blue')\n\t\tforward(1)\n# end",
		"ｆｏｒ　＿　ｉｎ　ｒａｎｇｅ（０、２）：\n　setColor（「blue」）\n　forward（３ー２）　＃すすむ",
		"for _ in range（0，2）：\n    setColor（“blue”）\n    forward（1）",
		"for _ in range(٠، ٢):\n    setColor('blue')\n    forward(١)",
	} {
		if run := try(Normalize(pasted)); run.Error != nil || run.Steps != "2cb 3f1 2cb 3f1" {
			t.Errorf("%q ran as %q with the error %v", pasted, run.Steps, run.Error)
		}
	}
}

func TestWordsInOtherScriptsAreLeftAsWritten(t *testing.T) {
	const text = "left() # ループ、「左」\nsetColor(「ブルー」)"
	if got := Normalize(text); got != text {
		t.Errorf("got %q", got)
	}
	if err := try(Normalize("left()\nforward（1）。")).Error; err == nil || err.Line != 2 || err.Args["character"] != "。" {
		t.Errorf("a full stop gave %v", err)
	}
}

func TestAListingCarriesNoMessage(t *testing.T) {
	program, _ := Full.Parse("def meet(me, at): # noon\n for _ in range(me): setColor(at)\nmeet (2, 'Red')\nbye(\"call me\", '')")
	want := "def shape1(n1, n2):\n for _ in range(n1): setColor(n2)\nshape1(2, 'Red')\nshape2(\"?\", \"?\")"
	if got := program.Listing(); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestAListingKeepsTheLanguagesOwnWords(t *testing.T) {
	program, _ := Full.Parse("hi = 0\nwhile not (borderAhead() or hi):\n if cellColor() == 'blank': hi = True\n else: break")
	want := "n1 = 0\nwhile not (borderAhead() or n1):\n if cellColor() == 'blank': n1 = True\n else: break"
	if got := program.Listing(); got != want {
		t.Errorf("got\n%s", got)
	}
}

func FuzzProgram(f *testing.F) {
	for _, slip := range slips {
		f.Add(slip.text)
	}
	for _, written := range beginners {
		for _, text := range written {
			f.Add(text)
		}
	}
	for text := range likePython {
		f.Add(text)
	}
	f.Add("def go(n, c):\n\tsetColor(c)\n\tforward(n % 3)\nfor i in range(9):\n\tgo(i * 2 - 1 // 1, “cyan”)\n\tleft()")
	f.Fuzz(func(t *testing.T, pasted string) {
		for _, text := range []string{pasted, Normalize(pasted)} {
			run := try(text)
			if err := run.Error; err != nil && (err.Line < 1 || err.Line > 1+strings.Count(text, "\n") || len(err.message()) > 300) {
				t.Errorf("%q has the error %v", text, err)
			}
			if len(strings.Fields(run.Steps)) > maxActions || run.Picture != nil && !run.Picture.Holds(run.End.Cell) {
				t.Errorf("%q got out of bounds: it ended at %v after %q", text, run.End, run.Steps)
			}
		}
	})
}
