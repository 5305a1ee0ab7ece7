//! Values for a few of a tree's nodes.

use crate::record::Node;

#[derive(Clone, Debug, Default)]
pub struct ByNode<T>(Vec<(Node, T)>);

impl<T: Default> ByNode<T> {
    fn find(&self, node: Node) -> Result<usize, usize> {
        self.0.binary_search_by_key(&node, |entry| entry.0)
    }

    pub fn get(&self, node: Node) -> Option<&T> {
        Some(&self.0[self.find(node).ok()?].1)
    }

    pub fn entry(&mut self, node: Node) -> &mut T {
        let at = self.find(node).unwrap_or_else(|at| {
            self.0.insert(at, (node, T::default()));
            at
        });
        &mut self.0[at].1
    }

    pub fn iter(&self) -> impl Iterator<Item = &(Node, T)> {
        self.0.iter()
    }
}
