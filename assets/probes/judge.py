# What an online judge imports for an answer.
import collections, copy, functools, itertools, math
from collections import Counter, defaultdict, deque
from copy import deepcopy
from functools import lru_cache, reduce
from itertools import combinations, permutations, product
from typing import *
