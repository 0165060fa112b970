package state

import "fmt"

// Census lets tests compare one kept up entry by entry with one counted afresh.
func (r *Room) Census() string { return fmt.Sprint(r.census) }
