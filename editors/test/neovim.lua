-- Uses the language server as a person would, on the file that Neovim was started with, and prints what it saw as JSON.
local function wait_for(what, condition)
  assert(vim.wait(60000, condition, 20), "timed out waiting for " .. what)
end

local function move_to(text)
  vim.api.nvim_win_set_cursor(0, { 1, 0 })
  assert(vim.fn.search(text) > 0, text)
end

local function session()
  local seen = {}
  wait_for("diagnostics", function() return #vim.diagnostic.get(0) > 0 end)
  seen.diagnostics = vim.tbl_map(function(found)
    local marked = vim.api.nvim_buf_get_text(0, found.lnum, found.col, found.end_lnum, found.end_col, {})
    return { found.code, marked[1] }
  end, vim.diagnostic.get(0))

  move_to("web_search_20250305")
  local floats = #vim.api.nvim_list_wins()
  vim.lsp.buf.hover()
  wait_for("hover", function() return #vim.api.nvim_list_wins() > floats end)
  seen.hover = vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(vim.b.lsp_floating_preview), 0, 1, false)[1]

  move_to([[tool_use_id": "\zs]])
  local line = vim.fn.line(".")
  vim.lsp.buf.definition()
  wait_for("definition", function() return vim.fn.line(".") ~= line end)
  seen.definition = vim.api.nvim_get_current_line()

  vim.lsp.buf.document_symbol({ on_list = function(list) seen.outline = vim.tbl_map(function(item) return item.text end, list.items) end })
  wait_for("outline", function() return seen.outline ~= nil end)

  move_to([["search"]])
  vim.lsp.buf.code_action({ apply = true })
  wait_for("the fix", function() return #vim.diagnostic.get(0) == 0 end)
  vim.cmd("silent write")
  return seen
end

vim.schedule(function()
  local succeeded, result = pcall(session)
  io.stdout:write(vim.json.encode(succeeded and result or { failure = result }))
  vim.cmd("qall!")
end)
