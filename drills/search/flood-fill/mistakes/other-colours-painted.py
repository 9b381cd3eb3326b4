# says = """You spread over cells of any colour. Only those of the start's colour belong to the \
#   region."""
# block = "region-fill"
# args = '[[1, 3]], 0, 0, 2'

class Solution:
    def floodFill(self, image: list[list[int]], sr: int, sc: int, color: int) -> list[list[int]]:
        rows, cols = len(image), len(image[0])
        old = image[sr][sc]
        if old == color:
            return image
        image[sr][sc] = color
        stack = [(sr, sc)]
        while stack:
            r, c = stack.pop()
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= nr < rows and 0 <= nc < cols and image[nr][nc] != color:
                    image[nr][nc] = color
                    stack.append((nr, nc))
        return image
