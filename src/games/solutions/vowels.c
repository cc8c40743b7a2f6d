bool doesAliceWin(char* s) {
    return strpbrk(s, "aeiou") != NULL;
}
