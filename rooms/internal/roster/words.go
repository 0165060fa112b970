package roster

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A kind is what a column holds.
type kind int

const (
	unknown kind = iota
	fullName
	familyFirstName
	givenName
	particle
	familyName
	identifier
	email
	team
	role
	status
	// private columns are known only so that they are never taken for anything else.
	private
)

// Headings and labels are matched in English, German, French, Spanish and Dutch, after fold.
const (
	pupilWords = `(student|pupil|learner|child|participant|schuler(in(nen)?)?|teilnehmer|eleve|etudiant|` +
		`alumn[oa]a?|estudiante|leerling(en)?|deelnemer)s?`
	ofPupil = `((des?|del?|dela|du|van)?` + pupilWords + `)?`
	given   = `(first|given|fore|christian)(name)?s?|vornamen?|rufname|prenoms?|nombredepila|primernombre|voorna(am|men)|roepnaam`
	family  = `(last|family|sur)(name)?s?|nachname|familienname|zuname|nomdefamille|(primer|segundo)?apellidos?[12]?|` +
		`achternaam|familienaam`
	plain = `names?|namen|noms?|nombres?|naam`
)

// headings are tried in order. Of two columns of one kind, the one matched earlier is preferred.
var headings = []struct {
	kind    kind
	pattern *regexp.Regexp
}{
	{givenName, headed(given)},
	{familyName, headed(family)},
	{particle, headed(`tussenvoegsels?|voorvoegsels?|namenszusatz`)},
	{familyFirstName, headed(`(` + plain + `)?(` + family + `)(and|und|et|y|en)?(` + given + `|nombres?)|` +
		`(name|nom|naam)(und|et|en)?(vorname|prenom|voornaam)|sortablename`)},
	{fullName, headed(`(full|display|complete|vollstandiger|volledige)?(` + plain + `)(complet|completo)?|anzeigename|` +
		`(` + plain + `)?(` + given + `|nombre|name)(and|und|et|y|en)?(` + family + `|nom)|vorundnachname|voorenachternaam`)},
	{givenName, headed(`preferred(first)?name`)},
	{fullName, whole(pupilWords)},
	{identifier, headed(`(sourced)?id(number|nummer|nr|no)?|(numero|n)?(d|de)?(id|identifica[tc]ion)`)},
	{identifier, whole(pupilWords + `(number|num|no|nr|nummer|code)|(numero|num|no|n|codigo)(d|de|del)?` + pupilWords)},
	{identifier, headed(`(sis|user|sisuser|local|school|orgdefined)id|identifier|identifiant|identificador|admission(number|no)|` +
		`roll(number|no)|upn|ine|nia|matricule|matricula|matrikelnummer|stamnummer`)},
	{email, headed(`(school|primary|schul)?e?mail(add?ress?e?)?|(adresse|direccion)(de)?(e?mail|courriel|correo)` +
		`(electronico)?|courriel|mel|correo(electronico)?`)},
	{team, whole(`(team|group|house|gruppen?|mannschaft|groupe|equipe|equipo|grupo|groep|ploeg)s?(name|naam)?`)},
	{role, whole(`(user)?(roles?|type)|rollen?|rol|typ|tipo|funktion|fonction|functie|profil`)},
	{status, whole(`(enroll?ment)?status|statut|estado|enableduser|enabled|active`)},
	{private, regexp.MustCompile(`passw|kennwort|motdepasse|contrasena|wachtwoord|birth|geburts|naissance|nacimiento|geboorte|` +
		`login|username|benutzername|^(dob|pin|pwd)$`)},
}

var (
	staffRole = regexp.MustCompile(`teach|staff|admin|instructor|aide|assistant|tutor|parent|guardian|relative|proctor|observer|` +
		`designer|manager|faculty|principal|counsel|lehr|trainer|eltern|enseignant|prof|docent|maestr|leraar|lerares|` +
		`leerkracht|medewerker|personnel|ouder|^ta$`)
	goneStatus = whole(`tobedeleted|deleted|inactive|withdrawn|dropped|false|inaktiv|inactif|inactivo|baja|inactief`)
	// summary is what gradebooks put in the column of names that isn't a pupil.
	summary = whole(`(points?possible|max(imum)?(points?|score|marks?|punkte)?\d+|max(imum)?(points?|score|marks?|punkte)|maximum|outof|` +
		`points|(due)?dates?|datum|fecha|(class|overall)?(average|median)|(grand|sub)?totals?(` + pupilWords + `)?|count|summe|gesamt|` +
		`anzahl|durchschnitt|mittelwert|punkte|moyenne|promedio|gemiddelde|totaal|studenttest|teststudent|manualposting|muted)\d*|` +
		`\d+` + pupilWords)
	// title is a line about the class, rather than a name in it.
	title = regexp.MustCompile(`(?i)^(#|//)|:|^(class|klasse|classe|clase|klas|period|year|grade|form|group|groep|grupo|curso|room)\b.*\d|` +
		`\b(list|liste|lista|roster|register|export(ed)?|generated|printed|report|klassenliste|klassenlijst|namenlijst)\b`)
)

func whole(pattern string) *regexp.Regexp { return regexp.MustCompile(`^(` + pattern + `)$`) }

// headed also matches a heading that says whose it is: "Student name", "Nom de l'élève".
func headed(pattern string) *regexp.Regexp {
	return whole(ofPupil + `(legal)?(` + pattern + `)` + ofPupil)
}

// fold leaves only letters and digits, in lower case and without accents.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKD.String(text))
}

const longestHeading = 60

// headingOf is the index in headings that a cell matches, or absent.
func headingOf(cell string) int {
	if cell == "" || len(cell) > longestHeading || strings.Contains(cell, "@") {
		return absent
	}
	unremarked, _, _ := strings.Cut(cell, "(")
	for _, folded := range []string{fold(cell), fold(unremarked)} {
		for i, heading := range headings {
			if heading.pattern.MatchString(folded) {
				return i
			}
		}
	}
	return absent
}

func kindOf(cell string) kind {
	if i := headingOf(cell); i != absent {
		return headings[i].kind
	}
	return unknown
}

func (k kind) names() bool { return k >= fullName && k <= familyName }
