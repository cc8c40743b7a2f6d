// Counts the vowels on standard input many times. Prints the answer and the seconds for one count.
#include <stdio.h>
#include <time.h>

static char text[1 << 20];

static int count_vowels(const char *s) {
  int count = 0;
  for (; *s; s++) {
    if (*s == 'a' || *s == 'e' || *s == 'i' || *s == 'o' || *s == 'u') count++;
  }
  return count;
}

int main(void) {
  enum { CALLS = 200 };
  if (!fgets(text, sizeof text, stdin)) return 1;
  // Volatile, so that the compiler makes every call.
  const char *volatile input = text;
  volatile int count = 0;
  clock_t began = clock();
  for (int i = 0; i < CALLS; i++) count = count_vowels(input);
  printf("%s %.9f\n", count > 0 ? "true" : "false", (double)(clock() - began) / CLOCKS_PER_SEC / CALLS);
  return 0;
}
