package program

import "strings"

// lookAlike returns the known name that is nearest to a mistyped one, or "" if none is near.
func lookAlike(typed string, known []string) string {
	const longest = 20 // Comparing costs the product of the lengths.
	nearest, least := "", 1+min(2, len(typed)/2)
	for _, name := range known {
		if max(len(typed), len(name)) > longest {
			continue
		}
		if edits := editDistance(strings.ToLower(typed), strings.ToLower(name)); edits < least {
			nearest, least = name, edits
		}
	}
	return nearest
}

// editDistance counts the letters to add, drop or change to make one word of another.
func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
