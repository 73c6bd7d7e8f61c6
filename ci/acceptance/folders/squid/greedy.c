// Wrong: it always pours from the middle bucket, and so may go round in circles until it gives up.
#include <stdio.h>

long long water[4];
int plan[100000][2], pours;

void pour(int from, int into) {
  plan[pours][0] = from;
  plan[pours++][1] = into;
  water[from] -= water[into];
  water[into] *= 2;
}

int main(void) {
  scanf("%lld %lld %lld", &water[1], &water[2], &water[3]);
  while (water[1] && water[2] && water[3]) {
    int least = 1, most = 3;
    for (int bucket = 1; bucket <= 3; ++bucket) {
      if (water[bucket] < water[least]) least = bucket;
      if (water[bucket] > water[most]) most = bucket;
    }
    const int middle = 6 - least - most;
    pour(middle, least);
    if (pours == 1000) break;
  }
  printf("%d\n", pours);
  for (int i = 0; i < pours; ++i) printf("%d %d\n", plan[i][0], plan[i][1]);
}
