apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: chess-arbiter
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: chess-arbiter
