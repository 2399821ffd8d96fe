apiVersion: v1
kind: Service
metadata:
  name: chess-arbiter
spec:
  ipFamilyPolicy: PreferDualStack
  selector:
    app.kubernetes.io/name: chess-arbiter
  ports:
    - name: http
      port: 80
      targetPort: http
