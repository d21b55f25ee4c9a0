//! Changing a TOML file that someone may have written by hand.

use toml_edit::{Array, DocumentMut, Item, TableLike, TomlError, Value};

/// Carries into `written` whatever differs between `before` and `after`, and touches nothing else.
pub(crate) fn amend(written: &str, before: &str, after: &str) -> Result<String, TomlError> {
    let mut document: DocumentMut = written.parse()?;
    if document.is_empty() {
        keep_comments_on_top(&mut document);
    }
    let before: DocumentMut = before.parse()?;
    let after: DocumentMut = after.parse()?;
    amend_table(document.as_table_mut(), before.as_table(), after.as_table());

    let amended = document.to_string();
    if written.contains("\r\n") {
        return Ok(amended.replace("\r\n", "\n").replace('\n', "\r\n"));
    }
    Ok(amended)
}

/// With no key to stand above, comments count as the end of the file.
fn keep_comments_on_top(document: &mut DocumentMut) {
    let comments = document.trailing().as_str().unwrap_or_default().trim_end();
    if !comments.is_empty() {
        let heading = format!("{comments}\n");
        document.decor_mut().set_prefix(heading);
        document.set_trailing("");
    }
}

fn amend_table(written: &mut dyn TableLike, before: &dyn TableLike, after: &dyn TableLike) {
    for (key, new) in after.iter() {
        let old = before.get(key).unwrap_or(&Item::None);
        if old.to_string() == new.to_string() {
            continue;
        }
        let Some(item) = written.get_mut(key) else {
            written.insert(key, at_the_end(new));
            continue;
        };
        if let Some(table) = item.as_table_like_mut()
            && let Some(old) = old.as_table_like()
            && let Some(new) = new.as_table_like()
        {
            amend_table(table, old, new);
        } else if let Some(value) = item.as_value_mut()
            && let Some(new) = new.as_value()
        {
            amend_value(value, new);
        } else {
            *item = at_the_end(new);
        }
    }
}

/// A table remembers its place in the document that it came from, which means nothing in another.
fn at_the_end(item: &Item) -> Item {
    let mut item = item.clone();
    if let Some(table) = item.as_table_mut() {
        table.set_position(Some(isize::MAX));
    }
    item
}

fn amend_value(written: &mut Value, new: &Value) {
    if let Some(list) = written.as_array_mut()
        && let Some(new) = new.as_array()
    {
        return amend_list(list, new);
    }
    let spaces_and_comments = written.decor().clone();
    *written = new.clone();
    *written.decor_mut() = spaces_and_comments;
}

fn amend_list(written: &mut Array, new: &Array) {
    while written.len() > new.len() {
        written.remove(written.len() - 1);
    }
    for (index, new) in new.iter().enumerate() {
        match written.get_mut(index) {
            Some(value) => amend_value(value, new),
            None => written.push(new.clone()),
        }
    }
}
