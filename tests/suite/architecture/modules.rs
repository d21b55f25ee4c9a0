//! No modules import each other in a circle, and no folders do.
//!
//! An import counts against the module that defines the item, through any re-exports.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{ItemMod, ItemUse, UseTree, Visibility};

use super::sources::{files_in, source_folders};

/// Names from the crate's root down.
type Name = Vec<String>;

#[derive(Default)]
struct Module {
    /// Paths as they are written.
    mentions: Vec<Name>,
    /// What each name that `use` brings in stands for, as it is written.
    imports: BTreeMap<String, Name>,
}

impl Module {
    fn read(source: &str) -> Module {
        let mut module = Module::default();
        module.visit_file(&syn::parse_file(source).unwrap());
        module
    }

    fn add_use(&mut self, tree: &UseTree, mut path: Name, is_reexport: bool) {
        match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add_use(&step.tree, path, is_reexport);
            }
            UseTree::Group(group) => {
                for item in &group.items {
                    self.add_use(item, path.clone(), is_reexport);
                }
                return;
            }
            UseTree::Name(item) => {
                path.push(item.ident.to_string());
                self.imports.insert(item.ident.to_string(), path.clone());
            }
            UseTree::Rename(item) => {
                path.push(item.ident.to_string());
                self.imports.insert(item.rename.to_string(), path.clone());
            }
            UseTree::Glob(_) => {}
        }
        if !is_reexport {
            self.mentions.push(path);
        }
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &ItemUse) {
        let is_reexport = !matches!(item.vis, Visibility::Inherited);
        self.add_use(&item.tree, Name::new(), is_reexport);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let steps = path.segments.iter().map(|step| step.ident.to_string());
        self.mentions.push(steps.collect());
        visit::visit_path(self, path);
    }

    /// `pub(super)` imports nothing.
    fn visit_visibility(&mut self, _: &Visibility) {}

    /// Modules written inside a file are its tests.
    fn visit_item_mod(&mut self, _: &ItemMod) {}
}

struct Crate(BTreeMap<Name, Module>);

impl Crate {
    fn read(folder: &Path) -> Crate {
        let mut modules = BTreeMap::from([(Name::new(), Module::default())]);
        for (path, source) in files_in(folder, "rs") {
            let path = path.strip_prefix(folder).unwrap().with_extension("");
            let steps = path.iter().map(|step| step.display().to_string());
            let name = steps.filter(|step| step != "mod" && step != "lib");
            modules.insert(name.collect(), Module::read(&source));
        }
        Crate(modules)
    }

    /// The module that defines what a path names, or `from` itself for an item of another crate.
    fn definer(&self, from: &Name, path: &[String]) -> Name {
        let mut at = from.clone();
        for (index, step) in path.iter().enumerate() {
            let child = [&at[..], &path[index..=index]].concat();
            let is_last = index + 1 == path.len();
            let import = self.0[&at].imports.get(step);
            if step == "crate" {
                at.clear();
            } else if step == "super" {
                at.pop();
            } else if let Some(import) = import
                && is_last
                && import.len() > 1
            {
                return self.definer(&at, import);
            } else if self.0.contains_key(&child) && path.len() > 1 {
                at = child;
            } else if step != "self" {
                break;
            }
        }
        at
    }

    /// Who uses whom. A use across folders counts for the two folders, where their paths part.
    fn arrows(&self) -> BTreeSet<(Name, Name)> {
        let mut arrows = BTreeSet::new();
        for (user, module) in &self.0 {
            for path in &module.mentions {
                let used = self.definer(user, path);
                if used == *user {
                    continue;
                }
                let shared = user.iter().zip(&used).take_while(|(a, b)| a == b).count();
                let branch = |name: &Name| name.iter().take(shared + 1).cloned().collect();
                arrows.insert((branch(user), branch(&used)));
            }
        }
        arrows
    }

    /// The arrows that lie on a circle, as text.
    fn circles(&self) -> Vec<String> {
        let arrows = self.arrows();
        arrows
            .iter()
            .filter(|(user, used)| leads_to(&arrows, used, user))
            .map(|(user, used)| format!("{} -> {}", user.join("::"), used.join("::")))
            .collect()
    }
}

/// Follows arrows among one folder's own file and its direct children.
fn leads_to(arrows: &BTreeSet<(Name, Name)>, start: &Name, goal: &Name) -> bool {
    let longer = if start.len() > goal.len() {
        start
    } else {
        goal
    };
    let folder = &longer[..longer.len() - 1];
    let is_inside = |name: &Name| name.starts_with(folder) && name.len() <= longer.len();
    let mut reached = BTreeSet::from([start]);
    let mut waiting = vec![start];
    while let Some(at) = waiting.pop() {
        for (user, used) in arrows {
            if user == at && is_inside(used) && reached.insert(used) {
                waiting.push(used);
            }
        }
    }
    reached.contains(goal)
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let mut circles = Vec::new();
    for folder in source_folders() {
        let package = folder.parent().unwrap().file_name().unwrap().display();
        for arrow in Crate::read(&folder).circles() {
            circles.push(format!("{package}: {arrow}"));
        }
    }
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn a_circle_is_found_through_reexports_and_folders() {
    let circles = |files: &[(&str, &str)]| {
        let modules = files.iter().map(|(name, source)| {
            let name = name.split_terminator('/').map(str::to_owned);
            (name.collect(), Module::read(source))
        });
        Crate(modules.collect()).circles()
    };
    let root = ("", "pub use app::App; pub use rooms::Room;");
    let app = ("app", "use crate::Room; pub struct App(Room);");
    let rooms = ("rooms", "pub use room::Room;");
    let room = ("rooms/room", "pub struct Room;");
    assert_eq!(circles(&[root, app, rooms, room]), [""; 0]);

    let routes = ("rooms/routes", "fn open(_: crate::App) {}");
    let found = circles(&[root, app, rooms, room, routes]);
    assert_eq!(found, ["app -> rooms", "rooms -> app"]);
}
