class Solution:
    def doesAliceWin(self, s: str) -> bool:
        return any(vowel in s for vowel in "aeiou")
