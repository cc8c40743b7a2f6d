impl Solution {
    pub fn does_alice_win(s: String) -> bool {
        s.contains(['a', 'e', 'i', 'o', 'u'])
    }
}
