package api

import (
	"net/http"
	"time"

	"affray/domain/service"
)

const accountsPath = "/v1/accounts"

// accountRoutes take no idempotency key, since a receipt belongs to a credential and the admin key is none.
func accountRoutes() []*route {
	const one, keys = accountsPath + "/{account}", accountsPath + "/{account}/keys"
	return []*route{{
		method: http.MethodPost, path: accountsPath, id: "createAccount", tag: "Accounts", summary: "Make an account",
		doc:    "It has no key yet. A name that is taken is `name_taken`, with the account's id in `existing`.",
		access: admins, body: "NewAccount", status: http.StatusCreated, reply: service.Account{}, handle: createAccount,
	}, {
		method: http.MethodGet, path: accountsPath, id: "listAccounts", tag: "Accounts", summary: "List the accounts, the oldest first",
		access: admins, query: &service.AccountQuery{}, reply: service.Page[service.Account]{}, handle: listAccounts,
	}, {
		method: http.MethodGet, path: one, id: "getAccount", tag: "Accounts", summary: "Read an account",
		access: admins, reply: service.Account{}, handle: getAccount,
	}, {
		method: http.MethodDelete, path: one, id: "deleteAccount", tag: "Accounts", summary: "Delete an account and all its data",
		access: admins, status: http.StatusNoContent, handle: deleteAccount,
	}, {
		method: http.MethodPost, path: keys, id: "createKey", tag: "Accounts", summary: "Make an API key of an account",
		access: admins, body: "NewKey", status: http.StatusCreated, reply: service.Key{}, handle: createKey,
	}, {
		method: http.MethodGet, path: keys, id: "listKeys", tag: "Accounts", summary: "List an account's keys, the revoked ones too",
		access: admins, query: &service.Paging{}, reply: service.Page[service.Key]{}, handle: listKeys,
	}, {
		method: http.MethodDelete, path: keys + "/{key}", id: "revokeKey", tag: "Accounts", summary: "Revoke an API key, and close its streams",
		access: admins, status: http.StatusNoContent, handle: revokeKey,
	}}
}

// answer is json for what a use case returns.
func (c *call) answer(value any, err error) error {
	if err != nil {
		return err
	}
	return c.json(value)
}

func createAccount(c *call) error {
	body, err := c.object()
	if err != nil {
		return err
	}
	account, err := c.service.AddAccount(c.ctx(), body)
	if err == nil {
		c.w.Header().Set("Location", accountsPath+"/"+account.ID)
	}
	return c.answer(account, err)
}

func listAccounts(c *call) error {
	var q service.AccountQuery
	if err := c.query(&q); err != nil {
		return err
	}
	return c.answer(c.service.Accounts(c.ctx(), q))
}

func getAccount(c *call) error { return c.answer(c.service.Account(c.ctx(), c.param("account"))) }

// largeAccount is how long the reply to deleting an account may take. The delete itself goes on past that.
const largeAccount = 5 * time.Minute

func deleteAccount(c *call) error {
	if err := c.refuseBody(); err != nil {
		return err
	}
	c.allow(largeAccount)
	return c.done(&service.Result{}, c.service.DeleteAccount(c.ctx(), c.param("account")))
}

func createKey(c *call) error {
	body, err := c.object()
	if err != nil {
		return err
	}
	key, err := c.service.AddAccountKey(c.ctx(), c.param("account"), body)
	if err == nil {
		c.w.Header().Set("Location", accountsPath+"/"+c.param("account")+"/keys/"+key.ID)
	}
	return c.answer(key, err)
}

func listKeys(c *call) error {
	var paging service.Paging
	if err := c.query(&paging); err != nil {
		return err
	}
	return c.answer(c.service.AccountKeys(c.ctx(), c.param("account"), paging))
}

func revokeKey(c *call) error {
	if err := c.refuseBody(); err != nil {
		return err
	}
	return c.done(&service.Result{}, c.service.RevokeAccountKey(c.ctx(), c.param("account"), c.param("key")))
}
