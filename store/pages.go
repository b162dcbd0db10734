package store

import "affray/domain/service"

// startPage begins a list of an account's rows, in a table with a column bytes. Conditions may follow, and then endPage.
func startPage(columns, table string, account int64) *statement {
	st := &statement{}
	// The sum leaves out the row before, so that one row past the budget shows that the list goes on.
	st.add(`SELECT `+columns+` FROM (
		SELECT *, coalesce(sum(bytes) OVER (ORDER BY id ROWS BETWEEN UNBOUNDED PRECEDING AND 2 PRECEDING), 0) AS earlier
		FROM `+table+` WHERE account_id = ?`, account)
	return st
}

func (st *statement) endPage(cursor string, limit int) {
	st.addIf(cursor != "", ` AND id > ?`, cursor)
	st.add(` ORDER BY id LIMIT ?) AS page WHERE earlier < ? ORDER BY id`, limit, service.PageBytes)
}
